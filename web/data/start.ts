import { loadRunningAds } from './api/ads';
import { onEvent } from './live/events';
import { connect, socket } from './live/socket';
import { catchUpOnWaking } from './live/wake';
import { refreshUser } from './session';
import { loadSite } from './site';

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
  // A leaderboard that came later would push the feed down. The page can do without it.
  const leaderboard = loadRunningAds('leaderboard').catch(() => undefined);
  await Promise.all([loadSite(), refreshUser(), leaderboard]);
}
