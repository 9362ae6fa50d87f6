import type { Comment } from '@common/schemas/comments';
import { readingLine } from '@web/ui/reading-line';

/**
 * Where a reader is in a thread. Unlike a scroll offset, it stays right when content above it
 * changes.
 */
export interface Place {
  /** The position of the reply at the top of the screen. 0 is the post. */
  position: number;
  /** How many pixels of it are scrolled past, and how tall it was then. */
  scrolled?: { by: number; height: number };
}

/** Past any real position. */
const FIRST_HELD_POSITION = 1e9;

/** Held replies stand after all others, in the order of their ids. */
export function pagePositionOf({ id, position, isHeld }: Comment): number {
  return isHeld ? FIRST_HELD_POSITION + id : position;
}

const positionOf = (element: HTMLElement): number => Number(element.dataset.position);

function firstOrLast(test: (element: HTMLElement) => boolean): HTMLElement | undefined {
  const shown = [...document.querySelectorAll<HTMLElement>('[data-position]')];
  return shown.find(test) ?? shown.at(-1);
}

/** The next reply stands in for one that was deleted. */
export function elementAt({ position }: Place): HTMLElement | undefined {
  return firstOrLast((element) => positionOf(element) >= position);
}

export function currentPlace(): Place {
  const line = readingLine();
  const element = firstOrLast((shown) => shown.getBoundingClientRect().bottom > line + 1);
  if (!element) return { position: 0 };
  const { top, height } = element.getBoundingClientRect();
  return { position: positionOf(element), scrolled: { by: line - top, height } };
}

/** The scroll position that shows this place in the page as it is laid out now. */
export function scrollTopOf(place: Place): number {
  const element = elementAt(place);
  const { position, scrolled } = place;
  if (!element || (position === 0 && !scrolled)) return 0;
  const { top, height } = element.getBoundingClientRect();
  const start = window.scrollY + top - readingLine();
  if (!scrolled || positionOf(element) !== position) return start;
  // The reply may have another height now, on a phone that was turned or while its pictures load.
  const share = Math.min(Math.max(scrolled.by / scrolled.height, 0), 1);
  return start + scrolled.by + share * (height - scrolled.height);
}
