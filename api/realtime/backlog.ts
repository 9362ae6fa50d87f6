import type { ForumSocket } from './types';

const MOST_BACKLOG = 4 * 2 ** 20;
const PACKET_OVERHEAD = 200;

/** Drops a connection that takes events more slowly than they come. It catches up on return. */
export function limitBacklog(connection: ForumSocket['conn']): void {
  let backlog = 0;
  connection.on('flush', () => (backlog = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    backlog += (data?.length ?? 0) + PACKET_OVERHEAD;
    if (backlog > MOST_BACKLOG) connection.close(true);
  });
}
