import { loadUnreadCount } from '@web/data/api/notifications';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { IconButton } from '@web/ui/button';
import { Dropdown } from '@web/ui/dropdown';
import { Bell } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatUnread } from './format-unread';
import { NotificationPanel } from './notification-panel';

export function NotificationBell(): ReactElement {
  useLiveRead(loadUnreadCount);
  const unread = useForum((state) => state.unreadCount);
  // Losing a section empties the store of notifications, so an open panel starts again.
  const [losses, setLosses] = useState(0);
  useLiveEvent('access:changed', ({ lostSectionIds }) => {
    if (lostSectionIds.length > 0) setLosses((count) => count + 1);
  });
  const label = unread > 0 ? `Notifications, ${formatUnread(unread)} unread` : 'Notifications';
  return (
    <Dropdown
      className="mr-1 sm:relative"
      panelClassName="inset-x-2 top-15 flex max-h-96 flex-col overflow-hidden sm:inset-x-auto sm:top-11 sm:right-0 sm:w-96"
      button={(props) => (
        <IconButton icon={Bell} label={label} className="relative" {...props}>
          {unread > 0 && (
            <span className="absolute top-0 left-4.5 h-4 min-w-4 rounded-full bg-accent px-1 text-[0.625rem] leading-4 font-semibold text-on-accent">
              {formatUnread(unread)}
            </span>
          )}
        </IconButton>
      )}
    >
      {(close) => <NotificationPanel key={losses} onClose={close} />}
    </Dropdown>
  );
}
