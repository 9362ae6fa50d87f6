import { currentEntry, recall, remember } from '@web/data/entry-memory';
import { readingLine } from '@web/ui/reading-line';

/** The threads of a list, and the post and replies of a thread. */
const STOPS = 'main [data-row], main [data-position]';
const LAST_STOP = 'last stop';

interface Stop {
  id: string | undefined;
  at: number;
}

function isOnScreen(element: HTMLElement): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > readingLine() && top < window.innerHeight;
}

/**
 * One step on from the focus, or after Back from where it was. If that thread has left the list, as
 * one that was unread does, the next has taken its place. A reader who has scrolled away starts at
 * the top of the screen.
 */
function nextStop(stops: HTMLElement[], step: 1 | -1): number {
  const last = recall(currentEntry(), LAST_STOP) as Stop | undefined;
  const focused = stops.findIndex((stop) => stop.contains(document.activeElement));
  const at =
    focused >= 0
      ? focused
      : stops.findIndex(({ dataset }) => dataset.row && dataset.row === last?.id);
  const isGone = at < 0 && last?.id !== undefined;
  const from = stops[isGone ? Math.min(last.at, stops.length - 1) : at];
  if (!from || !isOnScreen(from)) return stops.findIndex(isOnScreen);
  return isGone ? last.at + Math.min(step, 0) : at + step;
}

/** Moves the focus itself, so that Enter, Tab and a screen reader all go on from there. */
export function stepFocus(step: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>(STOPS)];
  const at = Math.min(Math.max(nextStop(stops, step), 0), stops.length - 1);
  const stop = stops[at];
  if (!stop) return;
  const { row: id } = stop.dataset;
  const link = id && stop.querySelector<HTMLElement>('a[href^="/posts/"]');
  (link instanceof HTMLElement ? link : stop).focus({ preventScroll: true });
  stop.toggleAttribute('data-stepped', link === undefined);
  stop.scrollIntoView({ block: id ? 'nearest' : 'start' });
  remember(currentEntry(), LAST_STOP, { id, at } satisfies Stop);
}
