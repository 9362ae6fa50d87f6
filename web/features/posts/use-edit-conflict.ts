import { hasStatus } from '@web/data/api-error';
import { useState } from 'react';

interface Edited {
  editedAt: string | null;
}

interface EditConflict<T> {
  /** The version that a save ran into. */
  theirs: T | null;
  save: (send: (baseEditedAt: string | null) => Promise<unknown>) => Promise<void>;
}

/** A save that would overwrite someone else's edit fails once, and fetches that edit to show. */
export function useEditConflict<T extends Edited>(
  baseEditedAt: string | null,
  loadTheirs: () => Promise<T>,
): EditConflict<T> {
  const [theirs, setTheirs] = useState<T | null>(null);
  return {
    theirs,
    save: async (send) => {
      try {
        await send(theirs ? theirs.editedAt : baseEditedAt);
      } catch (error) {
        if (hasStatus(error, 409)) setTheirs(await loadTheirs());
        throw error;
      }
    },
  };
}
