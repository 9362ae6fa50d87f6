import type { Notification } from '@common/schemas/notifications';
import { NotificationModel } from '@api/db/models/notification';
import { transaction, type Tx } from '@api/db/transaction';
import { notFound } from '@api/http/errors';
import { presentNotifications } from '../presenter';

const MARKS_PER_BATCH = 5_000;

async function storeRead(tx: Tx, userId: number, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await NotificationModel.updateMany({ _id: { $in: ids } }, { isRead: true, mailAt: null });
  tx.push(`member:${userId}`, 'notification:read', { ids });
  tx.touch(`unread:${userId}`);
}

export function markNotificationRead(userId: number, id: number): Promise<Notification> {
  return transaction([`notifications:${userId}`], async (tx) => {
    const [notification] = await presentNotifications(
      await NotificationModel.find({ _id: id, userId }).lean(),
    );
    if (!notification) throw notFound('Notification');
    if (!notification.isRead) await storeRead(tx, userId, [id]);
    return { ...notification, isRead: true };
  });
}

export async function markAllNotificationsRead(userId: number): Promise<void> {
  let marked = MARKS_PER_BATCH;
  while (marked === MARKS_PER_BATCH) {
    marked = await transaction([`notifications:${userId}`], async (tx) => {
      const unread = await NotificationModel.find({ userId, isRead: false }, '_id')
        .limit(MARKS_PER_BATCH)
        .lean();
      await storeRead(
        tx,
        userId,
        unread.map(({ _id }) => _id),
      );
      return unread.length;
    });
  }
}
