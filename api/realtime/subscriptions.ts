import { can } from '@common/abilities';
import type { Acknowledgement } from '@common/live/events';
import { requireAccess } from '@api/access/require';
import type { SignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { forwardedAddress } from '@api/http/forwarded';
import { spendAllowance } from '@api/http/rate-limits';
import { badRequest, forbidden, HttpError } from '@api/system/http-errors';
import type { ForumSocket } from './types';

export const ROOMS = ['feed', 'admin', 'moderation', 'post:{id}'];
const ROOM_NAME = new RegExp(`^(?:${ROOMS.join('|').replaceAll('{id}', '[1-9]\\d{0,14}')})$`);
export const MOST_ROOMS = 200;
export const MOST_WAITING = 500;

function addressOf({ handshake }: ForumSocket): string {
  const forwarded = config().trustProxy ? forwardedAddress(handshake.headers) : undefined;
  return forwarded ?? handshake.address;
}

function parseRoom(room: unknown): string {
  if (typeof room === 'string' && ROOM_NAME.test(room)) return room;
  throw badRequest(
    `Unknown room. Rooms are ${ROOMS.slice(0, -1).join(', ')} and ${ROOMS.at(-1) ?? ''}`,
  );
}

/** Any post's room can be joined, whether or not there is such a post. What is sent is checked. */
export function mayJoin(member: SignedIn | null, room: string): boolean {
  if (room === 'admin') return can(member, 'site.monitor');
  return room !== 'moderation' || can(member, 'dashboard.open');
}

async function subscribe(socket: ForumSocket, room: string): Promise<void> {
  await spendAllowance('subscribe', socket.data.viewer, addressOf(socket));
  if (!mayJoin(socket.data.viewer, room)) throw forbidden('Admin access required');
  requireAccess('reader', socket.data.viewer);
  if (socket.rooms.size > MOST_ROOMS && !socket.rooms.has(room)) {
    throw badRequest(`A socket can be in at most ${MOST_ROOMS} rooms`);
  }
  await socket.join(room);
}

/** Answers a socket's `subscribe` and `unsubscribe`, in the order in which it sent them. */
export function handleSubscriptions(socket: ForumSocket): void {
  let turn = Promise.resolve();
  let waiting = 0;

  const handler =
    (act: (room: string) => Promise<void> | void) =>
    (...values: unknown[]): void => {
      if (++waiting > MOST_WAITING) socket.disconnect(true);
      turn = turn.then(async () => {
        let answer: Acknowledgement = { ok: true };
        try {
          if (socket.connected) await act(parseRoom(values[0]));
        } catch (error) {
          const message =
            error instanceof HttpError ? error.message : 'The database is out of reach';
          answer = { ok: false, message };
        }
        waiting--;
        const acknowledge = values.at(-1);
        if (typeof acknowledge === 'function')
          (acknowledge as (answer: Acknowledgement) => void)(answer);
      });
    };

  socket.on(
    'subscribe',
    handler((room) => subscribe(socket, room)),
  );
  socket.on(
    'unsubscribe',
    handler((room) => socket.leave(room)),
  );
}
