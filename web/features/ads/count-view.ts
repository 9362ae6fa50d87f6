import { HOUR_MS } from '@common/durations';
import { LIMITS } from '@common/limits';
import { recordAdViews } from '@web/data/api/ads';

const SHARE_ON_SCREEN = 0.5;
const ON_SCREEN_MS = 1_000;
/** The ads of one screen go in one request. */
const GATHER_MS = 1_000;

/** The server counts one view an hour, so no more are sent. By the ad's id. */
const lastHours = new Map<number, number>();
const unsent: number[] = [];

function send(): void {
  while (unsent.length > 0) {
    const adIds = unsent.splice(0, LIMITS.adsPerReport);
    // The reader can do nothing about a failure. The ad is reported when it is next seen.
    recordAdViews(adIds).catch(() => adIds.forEach((id) => lastHours.delete(id)));
  }
}

function noteView(adId: number): void {
  const hour = Math.floor(Date.now() / HOUR_MS);
  if (lastHours.get(adId) === hour) return;
  lastHours.set(adId, hour);
  if (unsent.push(adId) > 1) return;
  setTimeout(send, GATHER_MS);
  addEventListener('pagehide', send, { once: true });
}

/** Counts a view once half of `element` has been on screen for a second. Returns the way to stop. */
export function countViewOf(adId: number, element: Element): () => void {
  let isOnScreen = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (): void => {
    clearTimeout(timer);
    if (isOnScreen && !document.hidden) timer = setTimeout(noteView, ON_SCREEN_MS, adId);
  };
  const observer = new IntersectionObserver(
    (entries) => {
      isOnScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= SHARE_ON_SCREEN;
      restart();
    },
    { threshold: SHARE_ON_SCREEN },
  );
  observer.observe(element);
  document.addEventListener('visibilitychange', restart);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    document.removeEventListener('visibilitychange', restart);
  };
}
