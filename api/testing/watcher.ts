import { io, type Socket } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import type { Acknowledgement, EventName, EventPayloads, LiveEvent } from '@common/live/events';
import type { Client } from './client';

/** A real socket that keeps every event it gets. */
export class Watcher {
  readonly events: LiveEvent[] = [];

  constructor(readonly socket: Socket) {
    socket.onAny((name: EventName, payload: unknown) =>
      this.events.push({ name, payload } as LiveEvent),
    );
  }

  subscribe(room: unknown): Promise<Acknowledgement> {
    return this.socket.emitWithAck('subscribe', room) as Promise<Acknowledgement>;
  }

  received<N extends EventName>(name: N): EventPayloads[N][] {
    return this.events.flatMap((event) =>
      event.name === name ? [event.payload as EventPayloads[N]] : [],
    );
  }

  /** Waits for a matching event, which may have come already. */
  next<N extends EventName>(
    name: N,
    matches: (payload: EventPayloads[N]) => boolean = () => true,
  ): Promise<EventPayloads[N]> {
    return vi.waitUntil(() => this.received(name).find(matches), { timeout: 15_000, interval: 10 });
  }
}

/** Connects as this client and joins the rooms. The socket closes when the test ends. */
export async function watch(
  client: Client,
  rooms: string[] = [],
  options: Parameters<typeof io>[1] = {},
): Promise<Watcher> {
  const socket = io(client.url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    extraHeaders: { cookie: client.cookie },
    ...options,
  });
  onTestFinished(() => void socket.close());
  const watcher = new Watcher(socket);
  await new Promise<void>((resolve, reject) =>
    socket.once('connect', resolve).once('connect_error', reject),
  );
  for (const room of rooms) {
    const answer = await watcher.subscribe(room);
    if (!answer.ok) throw new Error(answer.message);
  }
  return watcher;
}
