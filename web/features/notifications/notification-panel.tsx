import { LIMITS } from '@common/limits';
import { lineKeyOf } from '@common/notification-lines';
import { fetchNotificationLines, markAllNotificationsRead } from '@web/data/api/notifications';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { useAction } from '@web/shared/errors/use-action';
import { Button, LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { BellOff, Settings } from 'lucide-react';
import { useCallback, useRef, type ReactElement, type UIEvent } from 'react';
import { NotificationItem } from './notification-item';
import { NOTIFICATION_SETTINGS } from './notification-settings';

const NEAR_END_PX = 120;
/** The server sends the count after any change of a member's notifications, a few times a second at most. */
const CHANGES = ['notification:count'] as const;

export function NotificationPanel({ onClose }: { onClose: () => void }): ReactElement {
  const wanted = useRef<number>(LIMITS.pageSize);
  const read = useCallback(() => fetchNotificationLines(wanted.current), []);
  const { data, error, isLoading, reload } = useLiveRead(read, { rereadOn: CHANGES });
  const hasUnread = useForum((state) => state.unreadCount > 0);
  const markAll = useAction(() => markAllNotificationsRead().then(reload), {
    failure: 'Failed to mark notifications as read',
  });
  const shown = data?.items ?? [];
  const hasOlder = Boolean(data?.next);

  function loadOlderNearEnd({ currentTarget: list }: UIEvent): void {
    const isNearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    if (!data || !hasOlder || !isNearEnd || wanted.current > data.items.length) return;
    wanted.current = data.items.length + LIMITS.pageSize;
    reload();
  }

  return (
    <>
      <div className="flex h-11 shrink-0 items-center border-b pr-1.5 pl-4">
        <h2 className="mr-auto text-sm font-semibold">Notifications</h2>
        {hasUnread && (
          <Button variant="ghost" size="sm" onClick={() => markAll.run()}>
            Mark all as read
          </Button>
        )}
        <LinkButton
          variant="ghost"
          size="sm"
          icon={Settings}
          to={`/profile/account${NOTIFICATION_SETTINGS}`}
          aria-label="Notification settings"
          title="Notification settings"
          onClick={onClose}
        />
      </div>
      <div className="overflow-y-auto overscroll-contain" onScroll={loadOlderNearEnd}>
        {isLoading && <Loading label="Loading notifications..." />}
        {data && shown.length === 0 && <EmptyState icon={BellOff} title="No notifications yet" />}
        <ul aria-label="Notifications" className="divide-y">
          {shown.map((line) => (
            <NotificationItem key={lineKeyOf(line)} line={line} onRead={reload} onOpen={onClose} />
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
