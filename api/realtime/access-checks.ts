import { randomUUID } from 'node:crypto';
import { can } from '@common/abilities';
import { whileReachable } from '@api/db/connection';
import type { Change, Topic } from '@api/db/models/event';
import { inTurn } from '@api/db/queue';
import { log } from '@api/system/log';
import { SocketSights } from './sights';
import { mayJoin } from './subscriptions';
import type { ForumServer, ForumSocket, Identify } from './types';

/** Sockets are also checked on a timer, because no event says that a session has expired. */
const CHECK_EVERY_MS = 10 * 60_000;

/** Staff hear of held writing on any page, so they are in its room without asking. */
function followRole(socket: ForumSocket): Promise<void> | void {
  return can(socket.data.viewer, 'review.open') ? socket.join('staff') : socket.leave('staff');
}

/**
 * Keeps sockets in step with their members' sessions and rights, and with who reads each section.
 * Changes wait in one line, so none that follows a loss of rights is sent under the old ones.
 */
export class AccessChecks {
  private readonly line = randomUUID();
  private lastChangeAt = -1;

  constructor(
    private readonly io: ForumServer,
    private readonly identify: Identify,
    private readonly sights: SocketSights,
  ) {}

  /** Before a socket is admitted. */
  prepare(): Promise<void> {
    return inTurn([this.line], () => this.sights.prepare());
  }

  follow(socket: ForumSocket): void {
    this.sights.update(socket, null);
    if (!socket.data.viewer) return;
    void followRole(socket);
    // A sign-out during the handshake came before this socket could be found.
    if (socket.data.identifiedAt <= this.lastChangeAt) this.inLine(() => this.check(socket));
    const timer = setInterval(
      () => this.inLine(() => this.check(socket)),
      CHECK_EVERY_MS * (1 + Math.random()),
    );
    socket.once('disconnect', () => clearInterval(timer));
  }

  /** Delivers a change after it and all earlier ones have been applied to the sockets' rights. */
  pass(change: Change, deliver: (change: Change) => void): void {
    this.inLine(async () => {
      if ('topic' in change) await this.apply(change.topic);
      deliver(change);
    });
  }

  /** Closing the transport makes a client reconnect and read again, or poll meanwhile. */
  dropAll(): void {
    this.io.sockets.sockets.forEach((socket) => socket.conn.close(true));
    this.inLine(() => this.sights.forget());
  }

  private inLine(work: () => Promise<void> | void): void {
    inTurn([this.line], async () => work()).catch((err: unknown) => {
      log.warn({ err }, 'Sockets were closed, because their rights could not be checked');
      this.dropAll();
    });
  }

  private async apply(topic: Topic): Promise<void> {
    if (topic === 'readers') return this.sights.reload();
    if (!topic.startsWith('access:')) return;
    this.lastChangeAt = performance.now();
    const { adapter, sockets } = this.io.sockets;
    const ids = [...(adapter.rooms.get(topic.replace('access:', 'member:')) ?? [])];
    await Promise.all(
      ids.flatMap((id) => sockets.get(id) ?? []).map((socket) => this.check(socket)),
    );
  }

  private async check(socket: ForumSocket): Promise<void> {
    try {
      const viewer = await whileReachable(() => this.identify(socket.request));
      const formerRole = socket.data.viewer?.role;
      socket.data.viewer = viewer;
      for (const room of socket.rooms) if (!mayJoin(viewer, room)) await socket.leave(room);
      await followRole(socket);
      if (viewer?.role !== formerRole) socket.emit('account:changed', {});
      if (viewer) this.sights.update(socket);
      else socket.disconnect(true);
    } catch {
      // Its rights are unknown. The client reconnects, and is identified again.
      socket.conn.close(true);
    }
  }
}
