import { loadRunningAds } from '@web/data/api/ads';
import { loadSections } from '@web/data/api/sections';
import { onEvent } from '@web/data/events';
import { catchUpOnWaking } from '@web/data/live/wake';
import { refreshUser } from '@web/data/session';
import { loadSite } from '@web/data/site';
import { connect, socket } from '@web/data/socket';

const LAYOUT_PATIENCE_MS = 1500;

function recheckSession(): void {
  // If this fails, the next reconnect or wake asks again.
  refreshUser().catch(() => undefined);
}

/** Opens the socket and keeps the session true from then on. Call it once. */
export function goLive(): void {
  connect();
  catchUpOnWaking();
  onEvent('account:changed', recheckSession);
  onEvent('resync', recheckSession);
  // The server ends the sockets of a session that has ended.
  socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect') recheckSession();
  });
}

/** Reads what every page needs before it can be drawn. */
export async function loadEssentials(): Promise<void> {
  // Each of these would move the page if it came later, but the page can do without it.
  const layout = Promise.allSettled([
    loadSections(),
    loadRunningAds('leaderboard'),
    loadRunningAds('sidebar'),
    document.fonts.load('1em "Inter Variable"'),
  ]);
  const patience = new Promise((resolve) => setTimeout(resolve, LAYOUT_PATIENCE_MS));
  await Promise.all([loadSite(), refreshUser(), Promise.race([layout, patience])]);
}
