import type { Notification } from '../schemas/notifications';
import { without, withRecord, type ForumState } from './state';

// Notifications need no `rev`: they only go from unread to read to gone.

export function mergeNotification(state: ForumState, incoming: Notification): ForumState {
  const { id } = incoming;
  if (state.deletedNotifications[id]) return state;
  const isRead = [incoming, state.notifications[id]].some((copy) => copy?.isRead);
  const notification = { ...incoming, isRead: isRead || id in state.readNotifications };
  return { ...state, notifications: withRecord(state.notifications, id, notification) };
}

export function markNotificationsRead(state: ForumState, ids: number[]): ForumState {
  const notifications = { ...state.notifications };
  const readNotifications = { ...state.readNotifications };
  for (const id of ids) {
    const known = notifications[id];
    if (known) notifications[id] = { ...known, isRead: true };
    else readNotifications[id] = true;
  }
  return { ...state, notifications, readNotifications };
}

export function removeNotification(state: ForumState, id: number): ForumState {
  return {
    ...state,
    notifications: without(state.notifications, id),
    deletedNotifications: withRecord(state.deletedNotifications, id, true),
  };
}
