import { audiencesOf } from '@api/access/held';
import type { Viewer } from '@api/access/viewer';
import type { Topic } from '@api/db/models/event';
import { NotificationModel } from '@api/db/models/notification';
import type { PostRecord } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { loadSections, movingWidens } from '@api/features/sections/queries';
import { presentPost } from '../post-presenter';
import { announceQueue } from './hold';
import { requireOpenSection } from './input';

/** Past this many, members learn their new count of notifications from the `resync` alone. */
const MOST_COUNTS_SENT = 1_000;

/** Checks a move, and says whether it changes who can read the post. */
export async function checkMove(viewer: Viewer, fromId: number, toId: number): Promise<boolean> {
  if (fromId === toId) return false;
  await requireOpenSection(viewer, toId);
  const all = await loadSections(viewer.sight);
  return movingWidens(fromId, toId, all) || movingWidens(toId, fromId, all);
}

/**
 * To those who lose a post it is deleted, and to those who gain it it is new. The move must have
 * raised `rev` by two: the deletion takes the first, so the post can come back to them unchanged.
 */
export async function announceMove(tx: Tx, post: PostRecord, fromId: number): Promise<void> {
  const { _id: id, rev, sectionId: toId } = post;
  const losing = tx.about({ sectionId: fromId, unlessSectionId: toId });
  for (const to of audiencesOf(post)) losing.push(to, 'post:deleted', { id, rev: rev - 1 });
  if (post.hold) {
    announceQueue(tx, { ...post, sectionId: fromId });
    return;
  }
  losing.push('feed', 'post:deleted', { id, rev: rev - 1 });
  losing.push('everyone', 'access:changed', { lostSectionIds: [], lostPostIds: [id] });

  const gaining = tx.about({ sectionId: toId, unlessSectionId: fromId });
  gaining.push('feed', 'post:created', (await presentPost(post)).preview);
  gaining.push('everyone', 'access:changed', { lostSectionIds: [], lostPostIds: [] });

  const notified = await NotificationModel.aggregate<{ _id: number }>([
    { $match: { postId: id, isRead: false } },
    { $group: { _id: '$userId' } },
    { $limit: MOST_COUNTS_SENT },
  ]);
  for (const side of [losing, gaining]) {
    side.push('everyone', 'resync', {});
    side.touch(...notified.map(({ _id }): Topic => `unread:${_id}`));
  }
}
