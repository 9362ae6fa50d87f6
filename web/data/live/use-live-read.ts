import type { EventName } from '@common/live/events';
import { useCallback, useEffect, useRef, useState } from 'react';
import { follow, type Follower, type FollowOptions } from './follow';

interface Outcome<T> {
  /** Undefined until the first answer. It stays when a later read fails. */
  data?: T;
  /** Why the last read failed, if it did. */
  error?: unknown;
}

export interface LiveRead<T> extends Outcome<T> {
  isLoading: boolean;
  reload: () => void;
}

/**
 * Keeps the answer of `read` fresh; see `follow` for when it runs. `read` must keep its identity
 * (a module's function, or `useCallback`): a new one starts again with no data. Null reads nothing.
 */
export function useLiveRead<T>(
  read: (() => Promise<T>) | null,
  { room, rereadOn = [] }: FollowOptions = {},
): LiveRead<T> {
  const [outcome, setOutcome] = useState<Outcome<T> & { of?: typeof read }>({});
  const follower = useRef<Follower>(null);
  // Joined into a string, so that a new array with the same names does not restart the effect.
  const eventNames = rereadOn.join();

  useEffect(() => {
    if (!read) return;
    let isCurrent = true;
    let data: T | undefined;
    const readAndShow = async (): Promise<void> => {
      try {
        data = await read();
        if (isCurrent) setOutcome({ of: read, data });
      } catch (error) {
        if (isCurrent) setOutcome({ of: read, data, error });
        throw error;
      }
    };
    const started = follow(readAndShow, { room, rereadOn: eventNames.split(',') as EventName[] });
    follower.current = started;
    return () => {
      isCurrent = false;
      started.stop();
    };
  }, [read, room, eventNames]);

  const reload = useCallback(() => follower.current?.reread(), []);
  return outcome.of === read
    ? { data: outcome.data, error: outcome.error, isLoading: false, reload }
    : { isLoading: read !== null, reload };
}
