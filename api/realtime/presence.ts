import { randomUUID } from 'node:crypto';
import { PresenceModel } from '@api/db/models/presence';
import { announce } from '@api/db/transaction';
import type { ForumServer } from './types';

export const PRESENCE_REFRESH_MS = 10_000;

/** Distinct members with a socket on any server. */
export async function countOnline(): Promise<number> {
  const userIds = await PresenceModel.distinct('userIds', { expiresAt: { $gt: new Date() } });
  return userIds.length;
}

/** Returns the function that stores who is connected to this server now. */
export function presencePublisher(io: ForumServer): () => Promise<void> {
  const serverId = randomUUID();
  let lastTold = '';
  return async () => {
    const members = [...io.sockets.sockets.values()].flatMap(({ data }) => data.viewer?.id ?? []);
    const userIds = [...new Set(members)];
    const expiresAt = new Date(Date.now() + 2.5 * PRESENCE_REFRESH_MS);
    await PresenceModel.updateOne({ _id: serverId }, { userIds, expiresAt }, { upsert: true });
    // The total also moves when another server dies, which announces nothing.
    const state = `${await countOnline()} ${userIds.join()}`;
    if (state !== lastTold) await announce((tx) => tx.touch('admin-stats'));
    lastTold = state;
  };
}
