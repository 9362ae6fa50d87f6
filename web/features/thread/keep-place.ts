import { onEvent } from '@web/data/events';
import { currentPlace, scrollTopOf, type Place } from './place';

/**
 * Scrolls to a place, and keeps it on screen while pictures, code and drawings around it load. Once
 * the reader scrolls, it calls `onMove` with each new place, until `signal` aborts.
 */
export function keepPlace(place: Place, onMove: (place: Place) => void, signal: AbortSignal): void {
  const root = document.documentElement;
  let isHeld = true;
  let heldTop = 0;

  function scrollToPlace(): void {
    const top = scrollTopOf(place);
    // Even a scroll of zero pixels would interrupt one that the reader has just begun.
    if (Math.abs(top - window.scrollY) >= 1) window.scrollTo(0, top);
    heldTop = window.scrollY;
  }

  function letGo(): void {
    isHeld = false;
    root.style.removeProperty('overflow-anchor');
  }

  function follow(): void {
    // A page that gets shorter scrolls by itself, which is no move of the reader's.
    const expectedTop = Math.min(heldTop, root.scrollHeight - root.clientHeight);
    if (isHeld && Math.abs(window.scrollY - expectedTop) <= 1) {
      scrollToPlace();
      return;
    }
    letGo();
    onMove(currentPlace());
  }

  // The browser's scroll anchoring is turned off, since it would look like the reader's scrolling.
  root.style.setProperty('overflow-anchor', 'none');
  scrollToPlace();

  const layout = new ResizeObserver(follow);
  layout.observe(document.body);
  const options = { signal, capture: true, passive: true };
  // A click can lead away before the browser has reported the last scroll.
  for (const name of ['scroll', 'click']) window.addEventListener(name, follow, options);
  for (const name of ['click', 'keydown']) window.addEventListener(name, letGo, options);
  // Near the end of a thread, each new reply would otherwise push the page up under the reader.
  const stopListening = onEvent('comment:created', letGo);
  signal.addEventListener('abort', () => {
    letGo();
    layout.disconnect();
    stopListening();
  });
}
