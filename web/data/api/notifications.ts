import type { NotificationCount, NotificationLine } from '@common/schemas/notifications';
import { mergeAnswer } from '../forum-store';
import { http, type Page } from '../http';
import { fetchFirst } from '../paging';

function mergeCount(request: () => Promise<NotificationCount>): Promise<NotificationCount> {
  return mergeAnswer(request, (payload) => [{ name: 'notification:count', payload }]);
}

export function loadUnreadCount(): Promise<NotificationCount> {
  return mergeCount(() => http.get('/api/notifications/count'));
}

export function fetchNotificationLines(count: number): Promise<Page<NotificationLine>> {
  return fetchFirst('/api/notifications/lines', count);
}

export function markNotificationRead(id: number): Promise<unknown> {
  return http.put(`/api/notifications/${id}/read`, { isRepeatable: true });
}

/** `id` is the line's newest notification. */
export function markLineRead(id: number): Promise<NotificationCount> {
  return mergeCount(() => http.put(`/api/notifications/${id}/read-line`, { isRepeatable: true }));
}

export function markAllNotificationsRead(): Promise<NotificationCount> {
  return mergeCount(() => http.put('/api/notifications/read-all', { isRepeatable: true }));
}
