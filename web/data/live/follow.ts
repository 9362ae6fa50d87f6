import type { EventName, Room } from '@common/live/events';
import { hasStatus, isOutage } from '../api-error';
import { onAnyEvent } from '../events';
import { jittered } from '../random';
import { connectionState, socket } from '../socket';
import { hold, join } from './rooms';

const POLL_INTERVAL_MS = 30_000;
const RETRY_MS = 10_000;
/** How long the first read waits for the socket. If that connects later, the data is read again. */
const PATIENCE_MS = 600;

export interface FollowOptions {
  /** Left out for events that need no room: those sent to everyone, or to the signed-in member. */
  room?: Room;
  rereadOn?: readonly EventName[];
}

export interface Follower {
  reread: () => void;
  stop: () => void;
}

/**
 * Socket.IO delivers at most once, so whatever is shown live is also read: after each
 * subscription is acknowledged, on `resync`, and every 30 s for as long as no events arrive.
 * Reads never overlap, and one that fails for a passing reason is tried again.
 */
export function follow(read: () => Promise<unknown>, { room, rereadOn }: FollowOptions): Follower {
  let isStopped = false;
  let isJoined = false;
  let isReading = false;
  let isStale = false;

  function retryIfPassing(error: unknown): void {
    if (!isOutage(error) && !hasStatus(error, 429, 500)) return;
    clearTimeout(nextRead);
    nextRead = setTimeout(reread, jittered(RETRY_MS));
  }

  async function readUntilFresh(): Promise<void> {
    isReading = true;
    while (isStale && !isStopped) {
      isStale = false;
      await read().catch(retryIfPassing);
    }
    isReading = false;
  }

  function reread(): void {
    clearTimeout(nextRead);
    isStale = true;
    if (!isReading) void readUntilFresh();
  }

  function joinAndRead(): void {
    void join(room).then((answer) => {
      isJoined = answer;
      reread();
    });
  }

  let nextRead = setTimeout(reread, PATIENCE_MS);
  const poll = setInterval(() => {
    if (!isJoined || !socket.connected) joinAndRead();
  }, POLL_INTERVAL_MS);
  const release = room && hold(room);
  const stopListening = onAnyEvent(({ name }) => {
    if (name === 'resync' || rereadOn?.includes(name)) reread();
  });
  socket.on('connect', joinAndRead);
  if (connectionState() !== 'connecting') joinAndRead();

  function stop(): void {
    isStopped = true;
    clearTimeout(nextRead);
    clearInterval(poll);
    socket.off('connect', joinAndRead);
    stopListening();
    release?.();
  }

  return { reread, stop };
}
