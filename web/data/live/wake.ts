import { requestResync } from '../events';
import { forgetViewer, privateSectionIds } from '../forum-store';
import { doubtSight } from '../sight';
import { connect } from '../socket';

const TICK_MS = 5000;
/**
 * After this long hidden or asleep, the browser may have frozen the tab and it may have missed
 * events.
 */
const SLEEP_MS = 15_000;

function wake(): void {
  connect();
  requestResync();
}

/** Catches up when the tab, the computer or the network comes back. */
export function catchUpOnWaking(): void {
  let lastSeenAwake = Date.now();
  const check = (): void => {
    if (document.hidden) return;
    const hasSlept = Date.now() - lastSeenAwake > SLEEP_MS;
    lastSeenAwake = Date.now();
    if (hasSlept) wake();
  };
  setInterval(check, TICK_MS);
  document.addEventListener('visibilitychange', check);
  window.addEventListener('online', wake);
}

/** A browser may keep a whole page for Back, and show it after its reader has signed out. */
export function forgetPrivateOnLeaving(): void {
  window.addEventListener('pagehide', ({ persisted }) => {
    if (!persisted || privateSectionIds().length === 0) return;
    forgetViewer();
    doubtSight();
  });
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) wake();
  });
}
