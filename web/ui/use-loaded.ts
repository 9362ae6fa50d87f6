import { useEffect, useState } from 'react';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

interface Loading<T> {
  loaded?: T;
  /** Why the last try failed. Each failure is a new object. */
  failure?: { error: unknown };
}

/**
 * Loads code that is not on every page; with null, nothing. After a failure it tries again when the
 * network is back, and now and then. `load` must be the same function at each render.
 */
export function useLoaded<T>(load: (() => Promise<T>) | null): Loading<T> & { retry: () => void } {
  const [state, setState] = useState<Loading<T>>({});
  const [tries, setTries] = useState(0);
  const isLoaded = 'loaded' in state;

  useEffect(() => {
    if (!load || isLoaded) return;
    const wanted = new AbortController();
    const retry = (): void => setTries(tries + 1);
    let timer: ReturnType<typeof setTimeout> | undefined;
    window.addEventListener('online', retry, { signal: wanted.signal });
    load().then(
      (loaded) => setState({ loaded }),
      (error: unknown) => {
        if (wanted.signal.aborted) return;
        setState({ failure: { error } });
        timer = setTimeout(retry, Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS));
      },
    );
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [load, isLoaded, tries]);

  return { ...state, retry: () => setTries(tries + 1) };
}
