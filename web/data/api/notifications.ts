import type { LiveEvent } from '@common/live/events';
import type { Notification, NotificationCount } from '@common/schemas/notifications';
import { applyEvents, mergeAnswer, useForum } from '../forum-store';
import { http } from '../http';
import { fetchFirst } from '../paging';

const stored = (): Notification[] => Object.values(useForum.getState().notifications);

function newestFirst(a: Notification, b: Notification): number {
  return b.createdAt.localeCompare(a.createdAt) || b.id - a.id;
}

/** Those from the newest down to `oldest`, or all of them. */
export function notificationsSince(all: Notification[], oldest?: Notification): Notification[] {
  return all.filter((other) => !oldest || newestFirst(other, oldest) <= 0).sort(newestFirst);
}

export function loadUnreadCount(): Promise<NotificationCount> {
  return mergeAnswer(
    () => http.get<NotificationCount>('/api/notifications/count'),
    (payload) => [{ name: 'notification:count', payload }],
  );
}

interface Newest {
  items: Notification[];
  /** The last of them, if there are older ones still. */
  oldest?: Notification;
}

async function fetchNewest(count: number): Promise<Newest> {
  const { items, next } = await fetchFirst<Notification>('/api/notifications', count);
  return { items, oldest: next ? items.at(-1) : undefined };
}

/**
 * Reads the newest notifications. One in the store that the answer lacks is deleted or out of
 * sight, and is dropped.
 */
export function loadNotifications(count: number): Promise<Newest> {
  const storedBefore = stored();
  return mergeAnswer(
    () => fetchNewest(count),
    ({ items, oldest }) => {
      const ids = notificationsSince(storedBefore, oldest)
        .map(({ id }) => id)
        .filter((id) => !items.some((item) => item.id === id));
      return [
        ...items.map((payload): LiveEvent => ({ name: 'notification:created', payload })),
        { name: 'notification:unlisted', payload: { ids } },
      ];
    },
  );
}

async function markRead(path: string, ids: number[]): Promise<void> {
  await http.put(path, { isRepeatable: true });
  applyEvents([{ name: 'notification:read', payload: { ids } }]);
  await loadUnreadCount();
}

export function markNotificationRead(id: number): Promise<void> {
  return markRead(`/api/notifications/${id}/read`, [id]);
}

export function markAllNotificationsRead(): Promise<void> {
  return markRead(
    '/api/notifications/read-all',
    stored().map(({ id }) => id),
  );
}
