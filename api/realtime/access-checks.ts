import { can } from '@common/abilities';
import type { Change } from '@api/db/models/event';
import type { ForumServer, ForumSocket, Identify } from './types';

/** A session can also just run out, which no event tells. */
const CHECK_EVERY_MS = 10 * 60_000;

/** Keeps each member's sockets in step with their sessions and rights. */
export class AccessChecks {
  private lastChangeAt = -1;

  constructor(
    private readonly io: ForumServer,
    private readonly identify: Identify,
  ) {}

  follow(socket: ForumSocket): void {
    // A sign-out during the handshake came before this socket could be found.
    if (socket.data.identifiedAt <= this.lastChangeAt) void this.check(socket);
    const timer = setInterval(() => void this.check(socket), CHECK_EVERY_MS * (1 + Math.random()));
    socket.once('disconnect', () => clearInterval(timer));
  }

  apply(change: Change): void {
    if (!('topic' in change) || !change.topic.startsWith('access:')) return;
    this.lastChangeAt = performance.now();
    const { adapter, sockets } = this.io.sockets;
    for (const id of adapter.rooms.get(change.topic.replace('access:', 'member:')) ?? []) {
      const socket = sockets.get(id);
      if (socket) void this.check(socket);
    }
  }

  private async check(socket: ForumSocket): Promise<void> {
    try {
      const viewer = await this.identify(socket.request);
      const formerRole = socket.data.viewer?.role;
      socket.data.viewer = viewer;
      if (!can(viewer, 'site.monitor')) await socket.leave('admin');
      if (viewer?.role !== formerRole) socket.emit('account:changed', {});
      if (!viewer) socket.disconnect(true);
    } catch {
      // Unknown is not allowed. The client reconnects, and is identified again.
      socket.conn.close();
    }
  }
}
