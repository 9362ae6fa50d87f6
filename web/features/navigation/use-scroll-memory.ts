import { currentEntry, entryOf, recall, remember } from '@web/data/entry-memory';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { matchPath, NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { currentPlace, returnTo, type Place } from './scroll-place';

const PLACE = 'scroll place';

/**
 * Restores the scroll position saved for this history entry, and saves it as the reader scrolls.
 */
function keepPlace(entry: string, place: Place | undefined): () => void {
  const returning = place && returnTo(place);
  function note(): void {
    const isReturning = returning?.signal.aborted === false;
    // Once a link is followed, any scrolling belongs to the next page.
    if (!isReturning && currentEntry() === entry) remember(entry, PLACE, currentPlace());
  }

  // A click can lead away before the browser has reported the last scroll, and a live reply can
  // move rows with no scroll at all. Capturing runs before the memory is stored for a reload.
  const events = ['scroll', 'click', 'pagehide', 'visibilitychange'];
  for (const name of events) window.addEventListener(name, note, true);
  return () => {
    returning?.abort();
    for (const name of events) window.removeEventListener(name, note, true);
  };
}

/**
 * A new page starts at its top, with the focus. Back, Forward and a reload return to where the
 * reader was, except in a thread, which keeps its reader's place itself.
 */
export function useScrollMemory(contentId: string): void {
  const location = useLocation();
  const { pathname } = location;
  const entry = entryOf(location);
  const isReturn = useNavigationType() === NavigationType.Pop;
  const shownPath = useRef(pathname);

  useEffect(() => {
    history.scrollRestoration = 'manual';
  }, []);

  useLayoutEffect(() => {
    const isNewPage = shownPath.current !== pathname;
    shownPath.current = pathname;
    // A tag is part of the path, yet choosing one in a filter should not take the focus from it.
    const keepsFocus = document.activeElement?.closest('[data-keeps-focus]');
    if (isNewPage && !keepsFocus)
      document.getElementById(contentId)?.focus({ preventScroll: true });

    if (matchPath('/posts/:id', pathname)) {
      if (isNewPage && !isReturn) window.scrollTo(0, 0);
      return;
    }
    const place = isReturn ? (recall(entry, PLACE) as Place | undefined) : undefined;
    if (!place && isNewPage) window.scrollTo(0, 0);
    // Saved at once, for a page that is left without ever being scrolled.
    if (!place) remember(entry, PLACE, currentPlace());
    return keepPlace(entry, place);
  }, [entry, pathname, isReturn, contentId]);
}
