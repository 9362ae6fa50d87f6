/**
 * Runs `act` once typing has paused. Return the result from an effect that depends on the text:
 * the next keystroke then cancels the wait, and aborts the signal of a request that is under way.
 */
export function afterPause(pauseMs: number, act: (signal: AbortSignal) => void): () => void {
  const request = new AbortController();
  const timer = setTimeout(act, pauseMs, request.signal);
  return () => {
    clearTimeout(timer);
    request.abort();
  };
}
