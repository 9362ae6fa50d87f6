import type { Room } from '@common/live/events';
import { socket } from '../socket';

const ACK_TIMEOUT_MS = 10_000;

/** How many parts of the page need each room. */
const holders = new Map<Room, number>();
/** The answer to each subscription made on the present connection. */
const subscriptions = new Map<Room, Promise<boolean>>();

socket.on('disconnect', () => subscriptions.clear());

function subscribe(room: Room): Promise<boolean> {
  const subscription = new Promise<boolean>((resolve) => {
    socket.timeout(ACK_TIMEOUT_MS).emit('subscribe', room, (error: Error | null, answer) => {
      const isJoined = !error && answer.ok;
      if (!isJoined && subscriptions.get(room) === subscription) subscriptions.delete(room);
      resolve(isJoined);
    });
  });
  subscriptions.set(room, subscription);
  return subscription;
}

/**
 * Joins the room, and says whether its events now arrive. With no room, whether the socket is
 * connected.
 */
export async function join(room: Room | undefined): Promise<boolean> {
  if (!socket.connected) return false;
  return room ? (subscriptions.get(room) ?? subscribe(room)) : true;
}

/** Keeps a joined room until the returned function is called and nobody else holds it. */
export function hold(room: Room): () => void {
  holders.set(room, (holders.get(room) ?? 0) + 1);
  return () => {
    holders.set(room, (holders.get(room) ?? 1) - 1);
    // Leaving waits a moment, because the next page often needs the same room at once.
    queueMicrotask(() => {
      if (holders.get(room) !== 0) return;
      holders.delete(room);
      if (subscriptions.delete(room)) socket.emit('unsubscribe', room, () => undefined);
    });
  };
}
