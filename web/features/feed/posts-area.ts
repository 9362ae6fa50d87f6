import type { FeedView } from '@web/shared/paths/feed-view';
import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

export const POSTS_AREA_ID = 'posts';

/** Where the sections stand beside the posts rather than above them. */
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
 * Shows another list from its start, and a new search from the heading that names it. This waits
 * for the new address: scrolling on the click would cost the old one its place.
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
