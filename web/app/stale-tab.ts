import { readStored, writeStored } from '@web/data/storage';

const KEY = 'reloaded-at';
const QUIET_MS = 15_000;

/** After an upgrade an open tab asks for chunks that are gone. A reload mends it, and keeps drafts. */
export function reloadWhenStale(): void {
  window.addEventListener('vite:preloadError', () => {
    // A chunk that is missing for good must not reload the page for ever.
    if (!navigator.onLine || Date.now() - Number(readStored(KEY)) < QUIET_MS) return;
    writeStored(KEY, String(Date.now()));
    location.reload();
  });
}
