import type { Notification, NotificationType } from '@common/schemas/notifications';
import { findCommentsOf } from '@api/access/comments';
import { whereInSight } from '@api/access/records';
import type { Viewer } from '@api/access/viewer';
import { notificationsKey } from '@api/db/keys';
import { NotificationModel } from '@api/db/models/notification';
import type { PostPlace } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { notFound } from '@api/system/http-errors';
import { presentNotifications } from '../presenter';

const MARKS_PER_BATCH = 5_000;

/** Reading a text marks these as read. Notifications of likes and solutions stay unread. */
const ABOUT_A_TEXT: NotificationType[] = ['comment_reply', 'mention', 'new_post'];

/** Places in a thread, as a filter. 0 is the post itself. */
export type Positions = { $in: number[] } | { $lte: number };

async function storeRead(tx: Tx, userId: number, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await NotificationModel.updateMany({ _id: { $in: ids } }, { isRead: true, mailAt: null });
  tx.push(`member:${userId}`, 'notification:read', { ids });
  tx.touch(`unread:${userId}`);
}

/** Whoever has read a post or reply needs no notification of it, and no mail. */
export async function markWritingsRead(
  tx: Tx,
  userId: number,
  post: PostPlace,
  position: Positions,
): Promise<void> {
  const unread = { userId, postId: post._id, isRead: false, type: { $in: ABOUT_A_TEXT } };
  const toldOf: (number | null)[] = await NotificationModel.distinct('commentId', unread);
  if (toldOf.length === 0) return;
  const replyIds = toldOf.filter((id) => id !== null);
  const read = await findCommentsOf(post, { _id: { $in: replyIds }, position }, '_id');
  const readIds = read.map(({ _id }) => _id);
  const hasReadPost = '$lte' in position || position.$in.includes(0);
  const commentId = { $in: hasReadPost ? [null, ...readIds] : readIds };
  await storeRead(tx, userId, await NotificationModel.distinct('_id', { ...unread, commentId }));
}

/** The same for whole threads. */
export async function markThreadsRead(tx: Tx, userId: number, postIds: number[]): Promise<void> {
  const unread = { userId, postId: { $in: postIds }, isRead: false, type: { $in: ABOUT_A_TEXT } };
  await storeRead(tx, userId, await NotificationModel.distinct('_id', unread));
}

export function markNotificationRead(
  { id: userId, sight }: Viewer,
  id: number,
): Promise<Notification> {
  return transaction([notificationsKey(userId)], async (tx) => {
    const [notification] = await presentNotifications(
      sight,
      await NotificationModel.find({ _id: id, userId }).lean(),
    );
    if (!notification) throw notFound('Notification');
    if (!notification.isRead) await storeRead(tx, userId, [id]);
    return { ...notification, isRead: true };
  });
}

/** All that the member can see, or those of them that match. */
export async function markAllNotificationsRead(
  { id: userId, sight }: Viewer,
  only: object = {},
): Promise<void> {
  let marked = MARKS_PER_BATCH;
  while (marked === MARKS_PER_BATCH) {
    marked = await transaction([notificationsKey(userId)], async (tx) => {
      const filter = await whereInSight(sight, NotificationModel, {
        ...only,
        userId,
        isRead: false,
      });
      const unread = await NotificationModel.find(filter, '_id').limit(MARKS_PER_BATCH).lean();
      await storeRead(
        tx,
        userId,
        unread.map(({ _id }) => _id),
      );
      return unread.length;
    });
  }
}
