import type { LiveEvent } from '@common/live/events';
import type { Audience, Change, Topic } from '@api/db/models/event';
import type { Throttle } from './throttle';
import type { ForumServer } from './types';

/** A figure that each server reads for its own sockets once its topic has been touched. */
export interface LiveFigure {
  to: Audience;
  name: LiveEvent['name'];
  read: () => Promise<LiveEvent['payload']>;
}

export type FiguresOf = (topic: Topic) => LiveFigure[];

/** Returns the function that hands one change to this server's sockets. */
export function deliverer(
  io: ForumServer,
  throttle: Throttle,
  figuresOf: FiguresOf,
): (change: Change) => void {
  const isHeard = (to: Audience): boolean => to === 'everyone' || io.sockets.adapter.rooms.has(to);
  const send = (to: Audience, name: LiveEvent['name'], payload: LiveEvent['payload']): void => {
    // TypeScript cannot pair a union of names with a union of payloads; `Tx.push` has checked them.
    (to === 'everyone' ? io : io.to(to)).emit(name, payload as never);
  };

  return (change) => {
    if ('topic' in change) {
      for (const { to, name, read } of figuresOf(change.topic)) {
        if (isHeard(to)) throttle.run(`${to} ${name}`, async () => send(to, name, await read()));
      }
      return;
    }
    const { to, name, payload } = change;
    if (!isHeard(to)) return;
    if (name === 'post:counts') throttle.run(`${to} ${payload.id}`, () => send(to, name, payload));
    else send(to, name, payload);
  };
}
