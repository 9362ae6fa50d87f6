import { useEffect, useState } from 'react';
import { useLocation, type Location } from 'react-router-dom';
import { randomId } from './random';

// What a page keeps about one entry of the tab's history, for Back, Forward and a reload.

const STORAGE_KEY = 'history-entries';
const REMEMBERED_ENTRIES = 100;
/** The router's key for every entry that it did not make itself, such as a typed address. */
const UNKEYED = 'default';

type Facts = Record<string, unknown>;

export function entryOf({ key, pathname, search, hash }: Omit<Location, 'state'>): string {
  return key + pathname + search + hash;
}

/** The key of the current history entry. It changes a moment before the router shows its page. */
export function currentEntry(): string {
  const { pathname, search, hash } = location;
  const key = (history.state as { key?: string } | null)?.key ?? UNKEYED;
  return entryOf({ key, pathname, search, hash });
}

/**
 * A unique id for the current history entry. `currentEntry` is not always unique: it is the same
 * for every visit that the router did not make, such as a plain link to `#reply-7` followed twice.
 */
export function stampEntry(): string {
  const state = history.state as { stamp?: string } | null;
  if (state?.stamp) return state.stamp;
  const stamp = randomId();
  history.replaceState({ ...state, stamp }, '');
  return stamp;
}

function load(): Map<string, Facts> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as [string, Facts][];
    const loaded = new Map(stored);
    // An address that is opened anew starts afresh, though the tab may have been there before.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival?.type === 'navigate') loaded.delete(currentEntry());
    return loaded;
  } catch {
    return new Map();
  }
}

const entries = load();

function save(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...entries].slice(-REMEMBERED_ENTRIES)));
  } catch {
    // With storage off or full, a reload starts at the top.
  }
}

window.addEventListener('pagehide', save);
// A phone may discard a hidden tab with no further notice.
document.addEventListener('visibilitychange', save);

export function recall(entry: string, name: string): unknown {
  return entries.get(entry)?.[name];
}

/** The value must survive JSON. */
export function remember(entry: string, name: string, value: unknown): void {
  const facts = { ...entries.get(entry), [name]: value };
  // The entry moves to the end, so that the one unused for longest is the first to be dropped.
  entries.delete(entry);
  entries.set(entry, facts);
}

/** `useState` that starts with the value which it last had on this entry. */
export function useEntryState<T>(name: string, initial: T): [T, (value: T) => void] {
  const entry = entryOf(useLocation());
  const [value, setValue] = useState(() => (recall(entry, name) ?? initial) as T);
  useEffect(() => remember(entry, name, value), [entry, name, value]);
  return [value, setValue];
}
