import { useSightVersion } from '@web/data/sight';
import { useEffect, useState } from 'react';
import { afterPause } from './after-pause';

interface TypeaheadOptions {
  pauseMs?: number;
  /** Keeps the last answer after a failure or null text, for a caller that filters it itself. */
  keepsAnswer?: boolean;
}

/**
 * What `read` answers for the text, asked when typing pauses. The last answer stays until the next
 * one comes, so that the list does not flicker. Null text gives null, and so does a failure: these
 * are only suggestions, and not worth an error message. `read` must be the same at each render.
 */
export function useTypeahead<T>(
  text: string | null,
  read: (text: string, signal: AbortSignal) => Promise<T>,
  { pauseMs = 200, keepsAnswer = false }: TypeaheadOptions = {},
): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  // It is asked again when the viewer may have come to read more or less.
  const sightVersion = useSightVersion();
  if (text === null && answer !== null && !keepsAnswer) setAnswer(null);

  useEffect(() => {
    if (text === null) return;
    return afterPause(pauseMs, (signal) => {
      const show = (value: T | null): void => {
        if (!signal.aborted) setAnswer(value);
      };
      read(text, signal).then(show, () => {
        if (!keepsAnswer) show(null);
      });
    });
  }, [text, read, pauseMs, keepsAnswer, sightVersion]);

  return answer;
}
