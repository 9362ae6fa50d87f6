import { LIMITS } from '@common/limits';
import type {
  Notification,
  NotificationCount,
  NotificationQuery,
} from '@common/schemas/notifications';
import { NotificationModel } from '@api/db/models/notification';
import { cursorAfter, NEWEST_FIRST, olderThan, type Page } from '@api/http/paging';
import { presentNotifications } from './presenter';

export async function countUnread(userId: number): Promise<NotificationCount> {
  return { count: await NotificationModel.countDocuments({ userId, isRead: false }) };
}

export async function listNotifications(
  userId: number,
  { limit = LIMITS.pageSize, offset = 0, cursor }: NotificationQuery,
): Promise<Page<Notification>> {
  const [records, total] = await Promise.all([
    NotificationModel.find({ userId, ...olderThan(cursor) })
      .sort(NEWEST_FIRST)
      .skip(offset)
      .limit(limit + 1)
      .lean(),
    NotificationModel.countDocuments({ userId }),
  ]);
  const items = await presentNotifications(records.slice(0, limit));
  return { items, total, next: cursorAfter(records, limit) };
}
