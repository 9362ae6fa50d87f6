import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { LiveEvent } from '@common/live/events';
import type { Audience } from '@api/db/models/event';
import { inTurn } from '@api/db/queue';
import type { SightTest } from './sights';
import type { ForumServer } from './types';

/** Characters of text that go to sockets in one step: some milliseconds of writing. */
const TEXT_AT_ONCE = 2_000_000;

type Send = (
  to: Audience,
  name: LiveEvent['name'],
  payload: LiveEvent['payload'],
  mayHear?: SightTest,
) => Promise<void>;

/** Returns the function that sends an event to a room. A long text reaches a crowd in steps. */
export function broadcaster(io: ForumServer): Send {
  /** How many events are under way in steps or waiting behind one, which keeps a room's order. */
  const unsent = new Map<Audience, number>();

  return async (to, name, payload, mayHear) => {
    // TypeScript cannot pair a union of names with a union of payloads; `Tx.push` has checked them.
    const emit = (ids: string | string[]): boolean => io.to(ids).emit(name, payload as never);
    if (to === 'everyone' && !mayHear) return void io.emit(name, payload as never);

    const { adapter, sockets } = io.sockets;
    const members = (): ReadonlySet<string> | typeof sockets =>
      to === 'everyone' ? sockets : (adapter.rooms.get(to) ?? new Set());
    const emitToAllowed = (ids: string[]): void => {
      const allowed = ids.filter((id) => {
        const socket = members().has(id) && sockets.get(id);
        return socket && (mayHear?.(socket.data.sight) ?? true);
      });
      // To no rooms at all means to everyone.
      if (allowed.length > 0) emit(allowed);
    };
    const atOnce = Math.ceil(TEXT_AT_ONCE / ('content' in payload ? payload.content.length : 1));
    if (members().size <= atOnce && !unsent.has(to)) {
      if (mayHear) emitToAllowed([...members().keys()]);
      else emit(to);
      return;
    }

    const ids = [...members().keys()];
    unsent.set(to, (unsent.get(to) ?? 0) + 1);
    await inTurn([`broadcast ${to}`], async () => {
      while (ids.length > 0) {
        emitToAllowed(ids.splice(0, atOnce));
        await letOthersRun();
      }
    });
    const left = (unsent.get(to) ?? 1) - 1;
    if (left > 0) unsent.set(to, left);
    else unsent.delete(to);
  };
}
