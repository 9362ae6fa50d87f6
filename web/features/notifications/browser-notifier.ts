import { lineKeyOf } from '@common/notification-lines';
import { notificationPath } from '@common/paths';
import type { Notification as ForumNotification } from '@common/schemas/notifications';
import { markNotificationRead } from '@web/data/api/notifications';
import { onAnyEvent } from '@web/data/events';
import { useForum } from '@web/data/forum-store';
import { claim, isAnyTabVisible, shareVisibility } from './tab-locks';

function isStillUnread(id: number): boolean {
  return useForum.getState().notifications[id]?.isRead === false;
}

/**
 * Shows each new notification once, while no tab of the forum is on screen, and closes it when it is
 * read, deleted or out of sight. Returns the function that stops this and closes them all.
 */
export function startBrowserNotifier(open: (path: string) => void): () => void {
  const running = new AbortController();
  const { signal } = running;
  /** By line: a thread's next reply takes the place of its last. */
  const shown = new Map<string, { id: number; popup: Notification }>();

  function closeWhere(isOver: (id: number) => boolean): void {
    for (const [tag, { id, popup }] of shown) {
      if (!isOver(id)) continue;
      popup.close();
      shown.delete(tag);
    }
  }

  async function show(notification: ForumNotification): Promise<void> {
    const { id, title, message } = notification;
    if (Notification.permission !== 'granted' || (await isAnyTabVisible())) return;
    if (!(await claim(`notification ${id}`)) || signal.aborted || !isStillUnread(id)) return;

    const tag = lineKeyOf(notification);
    const popup = new Notification(title, { body: message, tag });
    shown.set(tag, { id, popup });
    popup.addEventListener('click', () => {
      window.focus();
      popup.close();
      const path = notificationPath(notification);
      if (path) open(path);
      // If this fails, it only stays unread under the bell.
      markNotificationRead(id).catch(() => undefined);
    });
  }

  const stopListening = onAnyEvent(({ name, payload }) => {
    // A browser may still refuse to show one, and the bell has it anyway.
    if (name === 'notification:created') show(payload).catch(() => undefined);
  });
  const stopClosing = useForum.subscribe(() => closeWhere((id) => !isStillUnread(id)));
  // With its page gone, a click on one would lead nowhere.
  window.addEventListener('pagehide', () => closeWhere(() => true), { signal });
  shareVisibility(signal);

  return () => {
    running.abort();
    stopListening();
    stopClosing();
    closeWhere(() => true);
  };
}
