import type { LiveEvent } from '@common/live/events';
import type { Sight } from '@api/access/sight';
import type { About, Audience, Change, Topic } from '@api/db/models/event';
import { broadcaster } from './broadcast';
import { SocketSights, type SightTest } from './sights';
import type { Throttle } from './throttle';
import type { ForumServer } from './types';

/** A figure that each server reads for its own sockets once its topic has been touched. */
export interface LiveFigure {
  to: Audience;
  name: LiveEvent['name'];
  /** The record's id, where a room has one such figure for each record. */
  id?: number;
  /** Null when there is nothing to send any more. */
  read: (sight: Sight) => Promise<LiveEvent['payload'] | null>;
}

export type FiguresOf = (topic: Topic) => LiveFigure[];

/** Returns the function that hands one change to those of this server's sockets that may hear it. */
export function deliverer(
  io: ForumServer,
  throttle: Throttle,
  sights: SocketSights,
  figuresOf: FiguresOf,
): (change: Change) => void {
  const isHeard = (to: Audience): boolean => to === 'everyone' || io.sockets.adapter.rooms.has(to);
  const send = broadcaster(io);
  /** For each figure that waits to be sent: who may hear of the changes that led to it. */
  const causes = new Map<string, Map<string, SightTest | undefined>>();

  /** Even an unchanged figure would tell that something happened, so only those concerned get it. */
  async function sendFigure(
    { to, name, read }: LiveFigure,
    tests: (SightTest | undefined)[],
  ): Promise<void> {
    const concerned = sights
      .inRoom(to)
      .filter((sight) => tests.some((test) => test?.(sight) ?? true));
    await Promise.all(
      concerned.map(async (sight) => {
        const payload = await read(sight);
        if (payload) await send(to, name, payload, sights.testForSame(sight));
      }),
    );
  }

  function scheduleFigure(figure: LiveFigure, about: About | undefined): void {
    const key = `${figure.to} ${figure.name} ${figure.id ?? ''}`;
    const note = (tests: Iterable<[string, SightTest | undefined]>): unknown =>
      causes.set(key, new Map([...(causes.get(key) ?? []), ...tests]));
    const test = sights.testFor(about);
    note([[test ? JSON.stringify(about) : '', test]]);
    throttle.run(key, async () => {
      const tests = causes.get(key) ?? new Map<string, SightTest>();
      causes.delete(key);
      await sendFigure(figure, [...tests.values()]).catch((error: unknown) => {
        // The throttle tries again.
        note(tests);
        throw error;
      });
    });
  }

  return (change) => {
    if ('topic' in change) {
      for (const figure of figuresOf(change.topic)) {
        if (isHeard(figure.to)) scheduleFigure(figure, change.about);
      }
      return;
    }
    const { to, name, payload, about } = change;
    if (!isHeard(to)) return;
    const sendNow = (): Promise<void> => send(to, name, payload, sights.testFor(about));
    if (name === 'post:counts') throttle.run(`${to} ${payload.id}`, sendNow);
    else void sendNow();
  };
}
