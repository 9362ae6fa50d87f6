import { loadReadership, Readership } from '@api/access/readership';
import { FULL_SIGHT, sees, type Sight } from '@api/access/sight';
import { whileReachable } from '@api/db/connection';
import type { About, Audience } from '@api/db/models/event';
import { streamPosition } from '@api/stream/stream';
import type { ForumServer, ForumSocket } from './types';

export type SightTest = (sight: Sight) => boolean;

/** What each of this server's sockets may hear. */
export class SocketSights {
  /** Null while changes may have been missed. No socket is admitted then. */
  private readership: Readership | null = null;

  constructor(
    private readonly io: ForumServer,
    /** Sends a member their count of unread notifications, which follows their sight. */
    private readonly recount: (userId: number) => void,
  ) {}

  private get isAllPublic(): boolean {
    return this.readership?.hasPrivateSections === false;
  }

  async prepare(): Promise<void> {
    if (!this.readership && streamPosition() !== null) await this.reload();
  }

  forget(): void {
    this.readership = null;
  }

  async reload(): Promise<void> {
    const before = this.readership;
    this.readership = await whileReachable(loadReadership);
    for (const socket of this.io.sockets.sockets.values()) this.update(socket, before);
  }

  /** Works out a socket's sight again, and tells it if it can now read more or less. */
  update(socket: ForumSocket, before = this.readership): void {
    const { readership } = this;
    if (!readership) {
      socket.conn.close(true);
      return;
    }
    const former = socket.data.sight;
    const sight = (socket.data.sight = readership.sightOf(socket.data.viewer));
    if (!before || sight.key === former.key) return;

    // A new private section is not reported as lost, or outsiders would learn that it exists.
    const lostSectionIds = sight.hiddenSectionIds.filter(
      (id) => before.has(id) && sees(former, id),
    );
    const hasGained = former.hiddenSectionIds.some((id) => readership.has(id) && sees(sight, id));
    if (lostSectionIds.length === 0 && !hasGained) return;
    socket.emit('access:changed', { lostSectionIds, lostPostIds: [] });
    socket.emit('resync', {});
    if (socket.data.viewer) this.recount(socket.data.viewer.id);
  }

  /** Who may hear of a change; undefined if all may. Nobody hears of a section that is unknown. */
  testFor(about: About | undefined): SightTest | undefined {
    if (!about) return undefined;
    const { sectionId, andSectionId, unlessSectionId } = about;
    if (!this.readership?.has(sectionId)) return () => false;
    if (andSectionId) {
      const tests = [sectionId, andSectionId].map((id) => this.testFor({ sectionId: id }));
      return (sight) => tests.every((test) => test?.(sight) ?? true);
    }
    if (unlessSectionId) return (sight) => sees(sight, sectionId) && !sees(sight, unlessSectionId);
    return this.readership.isPublic(sectionId) ? undefined : (sight) => sees(sight, sectionId);
  }

  /** Who may hear what was read with this sight; undefined if all may. */
  testForSame({ key }: Sight): SightTest | undefined {
    return this.isAllPublic ? undefined : (sight) => sight.key === key;
  }

  /** The different sights among a room's sockets. */
  inRoom(room: Audience): Sight[] {
    if (this.isAllPublic) return [FULL_SIGHT];
    const { adapter, sockets } = this.io.sockets;
    const ids = room === 'everyone' ? sockets.keys() : adapter.rooms.get(room);
    const sights = [...(ids ?? [])].flatMap((id) => sockets.get(id)?.data.sight ?? []);
    return [...new Map(sights.map((sight) => [sight.key, sight])).values()];
  }
}
