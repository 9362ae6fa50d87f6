import type { QueryFilter } from 'mongoose';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import {
  FanOutModel,
  NotificationModel,
  RetractionModel,
  type NotificationRecord,
} from '@api/db/models/notification';
import type { PostPlace } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { passOnReviews } from './pass-on';

export const REMOVALS_PER_BATCH = 1_000;

/** Removes a batch of matching notifications. True if there may be more. */
export async function removeNotifications(
  tx: Tx,
  post: PostPlace,
  filter: QueryFilter<NotificationRecord>,
): Promise<boolean> {
  const found = await NotificationModel.find(
    { ...filter, postId: post._id },
    'type userId actorId isRead mailAt',
  )
    .limit(REMOVALS_PER_BATCH)
    .lean();
  if (found.length === 0) return false;
  await NotificationModel.deleteMany({ _id: { $in: found.map(({ _id }) => _id) } });
  for (const { _id, userId } of found) {
    tx.about(post).push(`member:${userId}`, 'notification:deleted', { id: _id });
    tx.about(post).touch(`unread:${userId}`);
  }
  await passOnReviews(tx, found);
  return found.length === REMOVALS_PER_BATCH;
}

function within(postId: number, commentId: number | null): { postId: number; commentId?: number } {
  return commentId === null ? { postId } : { postId, commentId };
}

/** Takes back what points to a deleted reply or, with `commentId` null, to a whole thread. */
export async function retractNotifications(
  tx: Tx,
  post: PostPlace,
  commentId: number | null,
): Promise<void> {
  const postId = post._id;
  await FanOutModel.deleteMany(within(postId, commentId));
  if (await removeNotifications(tx, post, within(postId, commentId))) {
    await RetractionModel.create({ postId, commentId });
    tx.touch('job:notifications');
  }
}

/** Removes the next batch of a large retraction. False when none is waiting. */
export function continueRetraction(): Promise<boolean> {
  return transaction([], async (tx) => {
    const task = await RetractionModel.findOneAndDelete().lean();
    if (!task) return false;
    // Newer ones stay: those of a restored thread, and the notice of the deletion itself.
    const filter = { ...within(task.postId, task.commentId), createdAt: { $lt: task.createdAt } };
    const [post] = await findPosts(FULL_SIGHT, { _id: task.postId }, { evenIfHidden: true });
    if (post && (await removeNotifications(tx, post, filter))) await RetractionModel.create(task);
    return true;
  });
}
