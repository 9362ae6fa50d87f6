import { LIMITS } from '@common/limits';
import type {
  Notification,
  NotificationCount,
  NotificationQuery,
} from '@common/schemas/notifications';
import { whereInSight } from '@api/access/records';
import type { Sight } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { NotificationModel } from '@api/db/models/notification';
import { cursorAfter, NEWEST_FIRST, olderThan, type Page } from '@api/http/paging';
import { presentNotifications } from './presenter';

export async function countUnread(sight: Sight, userId: number): Promise<NotificationCount> {
  const unread = await whereInSight(sight, NotificationModel, { userId, isRead: false });
  return { count: await NotificationModel.countDocuments(unread) };
}

export async function listNotifications(
  { id: userId, sight }: Viewer,
  { limit = LIMITS.pageSize, offset = 0, cursor }: NotificationQuery,
): Promise<Page<Notification>> {
  const filter = await whereInSight(sight, NotificationModel, { userId });
  const [records, total] = await Promise.all([
    NotificationModel.find({ ...filter, ...olderThan(cursor) })
      .sort(NEWEST_FIRST)
      .skip(offset)
      .limit(limit + 1)
      .lean(),
    NotificationModel.countDocuments(filter),
  ]);
  const items = await presentNotifications(sight, records.slice(0, limit));
  return { items, total, next: cursorAfter(records, limit) };
}
