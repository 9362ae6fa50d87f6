import { loadRunningAds } from '@web/data/api/ads';
import { loadSections } from '@web/data/api/sections';
import { onEvent } from '@web/data/events';
import { follow } from '@web/data/live/follow';
import { catchUpOnWaking, forgetPrivateOnLeaving } from '@web/data/live/wake';
import { onViewerChangeElsewhere, recheckSession, refreshUser } from '@web/data/session';
import { loadSite } from '@web/data/site';
import { connect, socket } from '@web/data/socket';
import { tellOfBans } from './ban-notice';

const LAYOUT_PATIENCE_MS = 1500;

/**
 * Opens the socket, and from then on checks who is signed in whenever that may have changed. Call
 * it once.
 */
export function goLive(): void {
  connect();
  catchUpOnWaking();
  forgetPrivateOnLeaving();
  // Every page needs the sections, to tell which threads are private.
  follow(loadSections, {});
  onViewerChangeElsewhere(recheckSession);
  follow(loadSite, { rereadOn: ['site:changed'] });
  onEvent('account:changed', recheckSession);
  onEvent('resync', recheckSession);
  tellOfBans();
  // The server disconnects a socket when its session ends, so the member may be signed out.
  socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect') recheckSession();
  });
}

/** Reads what every page needs before it can be drawn. */
export async function loadEssentials(): Promise<void> {
  // These are awaited briefly, since the layout would jump if they came after the first paint.
  const layout = Promise.allSettled([
    loadSections(),
    loadRunningAds('leaderboard'),
    loadRunningAds('sidebar'),
    document.fonts.load('1em "Inter Variable"'),
  ]);
  const patience = new Promise((resolve) => setTimeout(resolve, LAYOUT_PATIENCE_MS));
  await Promise.all([loadSite(), refreshUser(), Promise.race([layout, patience])]);
}
