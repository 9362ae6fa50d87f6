import { LIMITS } from '@common/limits';
import {
  loadNotifications,
  markAllNotificationsRead,
  notificationsSince,
} from '@web/data/api/notifications';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { BellOff } from 'lucide-react';
import { useCallback, useRef, type ReactElement, type UIEvent } from 'react';
import { NotificationItem } from './notification-item';

const NEAR_END_PX = 120;

export function NotificationPanel({ onClose }: { onClose: () => void }): ReactElement {
  const wanted = useRef<number>(LIMITS.pageSize);
  const read = useCallback(() => loadNotifications(wanted.current), []);
  const { data, error, isLoading, reload } = useLiveRead(read);
  const stored = useForum((state) => state.notifications);
  const hasUnread = useForum((state) => state.unreadCount > 0);
  const markAll = useAction(markAllNotificationsRead, {
    failure: 'Failed to mark notifications as read',
  });
  const shown = data ? notificationsSince(Object.values(stored), data.oldest) : [];
  const hasOlder = data?.oldest !== undefined;

  function loadOlderNearEnd({ currentTarget: list }: UIEvent): void {
    const isNearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    if (!data || !hasOlder || !isNearEnd || wanted.current > data.items.length) return;
    wanted.current = data.items.length + LIMITS.pageSize;
    reload();
  }

  return (
    <>
      <div className="flex h-11 shrink-0 items-center justify-between border-b pr-1.5 pl-4">
        <h2 className="text-sm font-semibold">Notifications</h2>
        {hasUnread && (
          <Button variant="ghost" size="sm" onClick={() => markAll.run()}>
            Mark all as read
          </Button>
        )}
      </div>
      <div className="overflow-y-auto overscroll-contain" onScroll={loadOlderNearEnd}>
        {isLoading && <Loading label="Loading notifications..." />}
        {data && shown.length === 0 && <EmptyState icon={BellOff} title="No notifications yet" />}
        <ul aria-label="Notifications" className="divide-y">
          {shown.map((notification) => (
            <NotificationItem key={notification.id} notification={notification} onOpen={onClose} />
          ))}
        </ul>
        {error ? (
          <LoadFailure title="Failed to load notifications" error={error} onRetry={reload} />
        ) : (
          hasOlder && <Loading label="Loading older notifications..." />
        )}
      </div>
      {shown.length > 0 && (
        <div className="flex shrink-0 flex-col border-t p-1">
          <Button variant="ghost" size="sm" onClick={onClose}>
            View all notifications
          </Button>
        </div>
      )}
    </>
  );
}
