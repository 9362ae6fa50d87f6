import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/**
 * What `read` answers for the text, asked when typing pauses. The last answer stays until the next
 * one comes, so that the list does not flicker. Null text has no answer, and nor has a failure:
 * these are hints, and whatever is wrong shows when the person goes on.
 */
export function useTypeahead<T>(
  text: string | null,
  read: (text: string, signal: AbortSignal) => Promise<T>,
): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  if (text === null && answer !== null) setAnswer(null);

  useEffect(() => {
    if (text === null) return;
    const request = new AbortController();
    const show = (value: T | null): void => {
      if (!request.signal.aborted) setAnswer(value);
    };
    const timer = setTimeout(() => {
      read(text, request.signal).then(show, () => show(null));
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [text, read]);

  return answer;
}
