import { useCallback, useRef, useState } from 'react';
import { randomId } from '@web/data/random';
import { readStored, writeStored } from '@web/data/storage';

interface Draft<Fields> {
  draft: Fields;
  /** Merges the change and stores it at once, so that a crash loses nothing. */
  updateDraft: (change: Partial<Fields>) => void;
  clearDraft: () => void;
  /**
   * The idempotency key to send the draft under. It outlasts a reload, in case the first try did
   * arrive, but not a change: under the old key the server would answer with the old text.
   */
  sendingKey: () => string;
}

function load<Fields extends object>(key: string, empty: Fields): Fields {
  try {
    return { ...empty, ...(JSON.parse(readStored(key) ?? '{}') as Partial<Fields>) };
  } catch {
    return empty;
  }
}

function store<Fields>(key: string, fields: Fields, empty: Fields): void {
  const json = JSON.stringify(fields);
  writeStored(key, json === JSON.stringify(empty) ? null : json);
}

/**
 * A form's fields, kept in this browser for one member and one place (`new-post`, `reply:12`).
 * All three arguments are read once: give the form a `key` if they can change.
 */
export function useDraft<Fields extends object>(
  memberId: number,
  place: string,
  emptyFields: Fields,
): Draft<Fields> {
  const [{ key, empty }] = useState({ key: `draft:${memberId}:${place}`, empty: emptyFields });
  const [draft, setDraft] = useState(() => load(key, empty));
  const latest = useRef<Fields & { sendingKey?: string }>(draft);

  const updateDraft = useCallback(
    (change: Partial<Fields>) => {
      latest.current = { ...latest.current, ...change, sendingKey: undefined };
      store(key, latest.current, empty);
      setDraft(latest.current);
    },
    [key, empty],
  );

  const clearDraft = useCallback(() => {
    latest.current = empty;
    updateDraft({});
  }, [empty, updateDraft]);

  function sendingKey(): string {
    const sendingKey = latest.current.sendingKey ?? randomId();
    latest.current = { ...latest.current, sendingKey };
    store(key, latest.current, empty);
    return sendingKey;
  }

  return { draft, updateDraft, clearDraft, sendingKey };
}
