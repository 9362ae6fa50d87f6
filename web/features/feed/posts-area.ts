import type { FeedView } from '@web/shared/paths/feed-view';
import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

export const POSTS_AREA_ID = 'posts';

/** From this window width, the sections are beside the posts rather than above them. */
const WIDE_PX = 1024;
const SETTLE_MS = 100;

function scrollToPosts(): void {
  document.getElementById(POSTS_AREA_ID)?.scrollIntoView();
}

/** Scrolls up to the start of the posts if the reader is past it, and never down. */
export function returnToPosts(): void {
  if ((document.getElementById(POSTS_AREA_ID)?.getBoundingClientRect().top ?? 0) < 0) {
    scrollToPosts();
  }
}

export function revealChosenSection(): void {
  if (window.innerWidth < WIDE_PX) setTimeout(scrollToPosts, SETTLE_MS);
}

/**
 * Scrolls to the start of a newly chosen list, or to the heading of a new search. It waits for the
 * address to change: scrolling on the click would overwrite the position saved for Back.
 */
export function useStartOfList(view: FeedView): void {
  const { key } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const shown = useRef(view);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = view;
    if (isReturn) return;
    if (view !== before && view.search === before.search) returnToPosts();
    else window.scrollTo(0, 0);
  }, [key, view, isReturn]);
}
