import { readStored } from '@web/data/storage';
import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { Draft, type ChangeElsewhere } from './draft';
import { draftKey, editedReplyIds, watchDrafts } from './stored-drafts';

/**
 * A form's fields, kept in this browser for one member and one place, and the same in every tab.
 * The first three arguments are read once: give the form a `key` if they can change.
 */
export function useDraft<Fields extends object>(
  memberId: number,
  place: string,
  empty: Fields,
  onChangeElsewhere?: (change: ChangeElsewhere<Fields>) => void,
): [fields: Fields, draft: Draft<Fields>] {
  const [draft] = useState(() => new Draft(draftKey(memberId, place), empty));
  const [fields, setFields] = useState(() => draft.read());
  const hear = useEffectEvent((change: ChangeElsewhere<Fields>) => onChangeElsewhere?.(change));
  useEffect(() => draft.follow(setFields, (change) => hear(change)), [draft]);
  return [fields, draft];
}

function useWatched<T>(keyStart: string, read: () => T): T {
  const watch = useCallback((onChange: () => void) => watchDrafts(keyStart, onChange), [keyStart]);
  return useSyncExternalStore(watch, read);
}

export function useHasDraft(memberId: number, place: string): boolean {
  const key = draftKey(memberId, place);
  return useWatched(key, () => readStored(key) !== null);
}

export function useEditedReplyIds(memberId: number, postId: number): number[] {
  // Compared as JSON, because React would treat each new array as a change.
  const ids = useWatched(draftKey(memberId, 'edit-reply:'), () =>
    JSON.stringify(editedReplyIds(memberId, postId)),
  );
  return JSON.parse(ids) as number[];
}
