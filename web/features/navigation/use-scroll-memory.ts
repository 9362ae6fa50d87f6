import { useEffect, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

const GIVE_UP_MS = 3000;

/** Where each entry of this tab's history was scrolled to. */
const positions = new Map<string, number>();

/** Scrolls as soon as the page has loaded enough to, unless the reader has taken over by then. */
function scrollWhenTallEnough(top: number): () => void {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort();
  const attempt = (): void => {
    window.scrollTo(0, top);
    if (window.scrollY >= top - 1) stop();
  };
  const observer = new ResizeObserver(attempt);
  observer.observe(document.body);
  waiting.signal.addEventListener('abort', () => observer.disconnect());
  for (const name of ['wheel', 'touchstart', 'keydown']) {
    window.addEventListener(name, stop, { signal: waiting.signal, passive: true });
  }
  setTimeout(stop, GIVE_UP_MS);
  attempt();
  return stop;
}

/** A new page starts at its top, with the focus; Back and Forward return to where the reader was. */
export function useScrollMemory(contentId: string): void {
  const { key, pathname, hash } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const shownPath = useRef(pathname);

  useEffect(() => {
    history.scrollRestoration = 'manual';
  }, []);

  useLayoutEffect(() => {
    const isNewPage = shownPath.current !== pathname;
    shownPath.current = pathname;
    if (isNewPage) document.getElementById(contentId)?.focus({ preventScroll: true });

    const remembered = isReturn && !hash ? positions.get(key) : undefined;
    const stopRestoring = remembered === undefined ? undefined : scrollWhenTallEnough(remembered);
    if (remembered === undefined && isNewPage) window.scrollTo(0, 0);

    const remember = (): void => void positions.set(key, window.scrollY);
    // A click can lead away before the browser has reported the last scroll.
    const events = ['scroll', 'click'];
    for (const name of events) window.addEventListener(name, remember, true);
    return () => {
      stopRestoring?.();
      for (const name of events) window.removeEventListener(name, remember, true);
    };
  }, [key, pathname, hash, isReturn, contentId]);
}
