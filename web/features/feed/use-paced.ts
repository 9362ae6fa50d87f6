import { jittered } from '@web/data/random';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';

const DELAY_MS = 500;
const PAUSE_MS = 5000;

/**
 * Spreads out work that every open tab would do on the same event. The returned function schedules
 * it after a random delay, once however often it is called, and never while the tab is hidden.
 */
export function usePaced(work: () => void): () => void {
  const [isWanted, setIsWanted] = useState(false);
  const pausedUntil = useRef(0);
  const doWork = useEffectEvent(work);

  useEffect(() => {
    if (!isWanted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = (): void => {
      pausedUntil.current = Date.now() + PAUSE_MS;
      setIsWanted(false);
      doWork();
    };
    const schedule = (): void => {
      clearTimeout(timer);
      const pause = Math.max(0, pausedUntil.current - Date.now());
      if (!document.hidden) timer = setTimeout(run, pause + jittered(DELAY_MS));
    };
    schedule();
    document.addEventListener('visibilitychange', schedule);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', schedule);
    };
  }, [isWanted]);

  return useCallback(() => setIsWanted(true), []);
}
