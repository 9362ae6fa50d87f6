import { loadUnreadCount } from '@web/data/api/notifications';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { IconButton } from '@web/ui/button';
import { Dropdown } from '@web/ui/dropdown';
import { lazyNamed } from '@web/ui/lazy-named';
import { Loading } from '@web/ui/spinner';
import { Bell } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { formatUnread } from './format-unread';
import { useBrowserNotifications } from './use-browser-notifications';

const NotificationPanel = lazyNamed('NotificationPanel', () => import('./notification-panel'));

export function NotificationBell(): ReactElement {
  useLiveRead(loadUnreadCount);
  useBrowserNotifications();
  const unread = useForum((state) => state.unreadCount);
  // An open panel starts again, so that it names no lost thread even if the next read fails.
  const [losses, setLosses] = useState(0);
  useLiveEvent('access:changed', ({ lostSectionIds, lostPostIds }) => {
    if (lostSectionIds.length + lostPostIds.length > 0) setLosses((count) => count + 1);
  });
  const label = unread > 0 ? `Notifications, ${formatUnread(unread)} unread` : 'Notifications';
  return (
    <Dropdown
      className="mr-1.5 sm:relative"
      panelClassName="inset-x-2 top-15 flex max-h-96 flex-col overflow-hidden sm:inset-x-auto sm:top-11 sm:right-0 sm:w-96"
      button={(props) => (
        <IconButton icon={Bell} label={label} className="relative" {...props}>
          {unread > 0 && (
            // It grows to the left, away from the button beside it, which has the same colour.
            <span className="absolute -top-0.5 right-0 h-4 min-w-4 rounded-full bg-accent px-1 text-[0.625rem] leading-4 font-semibold text-on-accent ring-2 ring-surface">
              {formatUnread(unread)}
            </span>
          )}
        </IconButton>
      )}
    >
      {(close) => (
        <Suspense fallback={<Loading label="Loading notifications..." />}>
          <NotificationPanel key={losses} onClose={close} />
        </Suspense>
      )}
    </Dropdown>
  );
}
