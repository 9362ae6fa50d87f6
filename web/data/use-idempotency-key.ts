import { useRef } from 'react';
import { randomId } from './random';

type KeyedSend = <T>(body: unknown, send: (key: string) => Promise<T>) => Promise<T>;

/**
 * Sending the same text again after a failure reuses its key, in case the first try did arrive.
 * Changed text gets a new key: under the old one the server would answer with the old text.
 */
export function useIdempotencyKey(): KeyedSend {
  const unanswered = useRef<{ json: string; key: string }>(null);
  return async (body, send) => {
    const json = JSON.stringify(body);
    if (unanswered.current?.json !== json) unanswered.current = { json, key: randomId() };
    const answer = await send(unanswered.current.key);
    unanswered.current = null;
    return answer;
  };
}
