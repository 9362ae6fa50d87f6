import { notificationPath } from '@common/paths';
import type { NotificationLine, NotificationType } from '@common/schemas/notifications';
import { markLineRead } from '@web/data/api/notifications';
import { useAction } from '@web/shared/errors/use-action';
import { RelativeTime } from '@web/ui/relative-time';
import { clsx } from 'clsx';
import {
  AtSign,
  Bell,
  CircleCheck,
  CircleHelp,
  Flag,
  Hourglass,
  MessageSquare,
  Pencil,
  ThumbsUp,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

const ICONS: Partial<Record<NotificationType, LucideIcon>> = {
  comment_reply: MessageSquare,
  post_like: ThumbsUp,
  comment_like: ThumbsUp,
  solution_accepted: CircleCheck,
  mention: AtSign,
  solution_edited: Pencil,
  solution_reminder: CircleHelp,
  staff_edit: Pencil,
  approved: CircleCheck,
  hidden_by_flags: Flag,
  warning: TriangleAlert,
  review: Hourglass,
  flag: Flag,
};

interface Props {
  line: NotificationLine;
  onRead: () => void;
  onOpen: () => void;
}

export function NotificationItem({ line, onRead, onOpen }: Props): ReactElement {
  const { id, type, title, message, isRead, createdAt } = line;
  const Icon = ICONS[type] ?? Bell;
  const markRead = useAction(() => markLineRead(id).then(onRead), {
    failure: 'Failed to mark the notification as read',
  });

  const path = notificationPath(line);

  function read(): void {
    if (!isRead) markRead.run();
  }

  const className = clsx(
    'relative flex w-full gap-3 px-4 py-3 text-start text-sm -outline-offset-2 hover:bg-sunken',
    !isRead && 'bg-accent-soft',
  );
  const content = (
    <>
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
      <span className="min-w-0 flex-1 wrap-anywhere">
        <span className="block font-medium">{title}</span>
        {/* With no page to open, the whole message is here. */}
        <span className={clsx('text-muted', path ? 'line-clamp-2' : 'whitespace-pre-line')}>
          {message}
        </span>
        <RelativeTime date={createdAt} className="mt-0.5 block text-xs text-muted" />
      </span>
      {!isRead && (
        <span role="img" aria-label="Unread" className="mt-1.5 size-2 rounded-full bg-accent" />
      )}
    </>
  );

  return (
    <li>
      {path ? (
        <Link
          to={path}
          onClick={() => {
            read();
            onOpen();
          }}
          className={className}
        >
          {content}
        </Link>
      ) : (
        <button type="button" onClick={read} className={className}>
          {content}
        </button>
      )}
    </li>
  );
}
