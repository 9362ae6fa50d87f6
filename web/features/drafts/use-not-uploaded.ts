import { plural } from '@common/numbers';
import { holdReloads } from '@web/data/stale-page';
import { useEffect, useRef, useState } from 'react';
import type { Writing, WritingDraft } from './writing';

interface Waiting {
  files: string[];
  pictures: number;
}

export interface NotUploaded {
  /** What this form still holds, and uploads when it is sent. */
  waiting: Waiting;
  setWaiting: (change: Partial<Waiting>) => void;
  /**
   * Files that the draft lists but this form does not hold: their form was closed, or is in another
   * tab.
   */
  missing: string[];
  dismissMissing: () => void;
}

const NOTHING: Waiting = { files: [], pictures: 0 };

function namesOf({ files, pictures }: Waiting): string[] {
  return pictures > 0 ? [...files, `${plural(pictures, 'picture')} in the text`] : files;
}

/**
 * A draft cannot store a file that is not uploaded, so it stores the name, to tell the writer what
 * is missing.
 */
export function useNotUploaded(fields: Writing, draft: WritingDraft): NotUploaded {
  const [waiting, show] = useState(NOTHING);
  const latest = useRef(NOTHING);
  const ownNames = namesOf(waiting);
  const isWaiting = ownNames.length > 0;
  useEffect(() => (isWaiting ? holdReloads() : undefined), [isWaiting]);

  function note(names: string[]): void {
    draft.update({ notUploaded: names.length > 0 ? names : undefined });
  }

  function setWaiting(change: Partial<Waiting>): void {
    const before = namesOf(latest.current);
    latest.current = { ...latest.current, ...change };
    const after = namesOf(latest.current);
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    show(latest.current);
    const { notUploaded = [] } = draft.read();
    note([...notUploaded.filter((name) => ![...before, ...after].includes(name)), ...after]);
  }

  return {
    waiting,
    setWaiting,
    missing: fields.notUploaded?.filter((name) => !ownNames.includes(name)) ?? [],
    dismissMissing: () => note(ownNames),
  };
}
