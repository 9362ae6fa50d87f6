import { hasStatus } from '@web/data/api-error';
import { useRef, useState } from 'react';

interface Edited {
  editedAt: string | null;
}

interface Edit<T> {
  /** The version that the edit began from. */
  baseEditedAt: string | null;
  /** The record does not show whether this was done, so such an edit is always sent. */
  hideRevisions: boolean;
  send: (baseEditedAt: string | null) => Promise<T>;
  /** Whether the record is what this edit makes it. */
  isResult: (record: T) => boolean;
}

interface EditConflict<T> {
  /** The version that a save ran into. */
  theirs: T | null;
  save: (stopped: AbortSignal, edit: Edit<T>) => Promise<T>;
}

/**
 * A save that would overwrite someone else's edit fails once, and fetches that edit to show. The
 * writer's own earlier save, whose answer was lost, is no conflict.
 */
export function useEditConflict<T extends Edited>(load: () => Promise<T>): EditConflict<T> {
  const [theirs, setTheirs] = useState<T | null>(null);
  const tried = useRef<Edit<T>[]>([]);

  async function save(stopped: AbortSignal, edit: Edit<T>): Promise<T> {
    tried.current.push(edit);
    try {
      return await edit.send(theirs ? theirs.editedAt : edit.baseEditedAt);
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      const stored = await load();
      if (edit.isResult(stored) && !edit.hideRevisions) return stored;
      const isOwn = tried.current.some(({ isResult }) => isResult(stored));
      if (!isOwn) setTheirs(stored);
      if (!isOwn || stopped.aborted) throw error;
      return edit.send(stored.editedAt);
    }
  }

  return { theirs, save };
}
