import { LIMITS } from '@common/limits';
import type { LiveEvent } from '@common/live/events';
import type { Notification, NotificationCount } from '@common/schemas/notifications';
import { applyEvents, mergeAnswer, useForum } from '../forum-store';
import { http } from '../http';

const heldIds = (): number[] => Object.keys(useForum.getState().notifications).map(Number);

export function loadUnreadCount(): Promise<NotificationCount> {
  return mergeAnswer(
    () => http.get<NotificationCount>('/api/notifications/count'),
    (payload) => [{ name: 'notification:count', payload }],
  );
}

interface Newest {
  items: Notification[];
  /** Every notification from this id up has been read; 0 if there are no older ones. */
  oldestId: number;
}

async function fetchNewest(count: number): Promise<Newest> {
  const items: Notification[] = [];
  let next: string | null = `/api/notifications?limit=${Math.min(count, LIMITS.maxPageSize)}`;
  while (next && items.length < count) {
    const page: { items: Notification[]; next: string | null } = await http.getPage(next);
    items.push(...page.items);
    next = page.next;
  }
  return { items, oldestId: next ? Math.min(...items.map(({ id }) => id)) : 0 };
}

/** Reads the newest notifications. Held ones that the answer lacks were deleted unseen. */
export function loadNotifications(count: number): Promise<Newest> {
  const heldBefore = heldIds();
  return mergeAnswer(
    () => fetchNewest(count),
    ({ items, oldestId }) => [
      ...items.map((payload): LiveEvent => ({ name: 'notification:created', payload })),
      ...heldBefore
        .filter((id) => id >= oldestId && !items.some((item) => item.id === id))
        .map((id): LiveEvent => ({ name: 'notification:deleted', payload: { id } })),
    ],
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
  return markRead('/api/notifications/read-all', heldIds());
}
