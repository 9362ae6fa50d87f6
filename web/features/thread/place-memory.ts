import { randomId } from '@web/data/random';
import type { Place } from './place';

const STORAGE_KEY = 'thread-places';
/** Browsers keep no more than 100 entries of history a tab. */
const MOST_KEPT = 100;

type Kept = [entry: string, place: Place][];

/**
 * Names the current entry of the tab's history, for as long as that lasts. The router's key would
 * not do: it is the same for every address that was typed, or reached from outside.
 */
export function historyEntry(): string {
  const state = history.state as { placeKey?: string } | null;
  if (state?.placeKey) return state.placeKey;
  const placeKey = randomId();
  history.replaceState({ ...state, placeKey }, '');
  return placeKey;
}

function readKept(): Kept {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as Kept;
  } catch {
    return [];
  }
}

const places = new Map(readKept());

function keepForReload(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...places].slice(-MOST_KEPT)));
  } catch {
    // With storage off or full, places last until the page is loaded again.
  }
}

// A phone may close a hidden tab with no further event.
document.addEventListener('visibilitychange', keepForReload);
window.addEventListener('pagehide', keepForReload);

export function recallPlace(entry: string): Place | undefined {
  return places.get(entry);
}

export function rememberPlace(entry: string, place: Place): void {
  // The newest goes last, so that the oldest are dropped.
  places.delete(entry);
  places.set(entry, place);
}
