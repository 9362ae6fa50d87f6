import type { Notification, NotificationType } from '@common/schemas/notifications';
import { markNotificationRead } from '@web/data/api/notifications';
import { useAction } from '@web/shared/errors/use-action';
import { postPath } from '@web/shared/paths/post-path';
import { RelativeTime } from '@web/ui/relative-time';
import { clsx } from 'clsx';
import { AtSign, Bell, CircleCheck, MessageSquare, ThumbsUp, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

const ICONS: Partial<Record<NotificationType, LucideIcon>> = {
  comment_reply: MessageSquare,
  post_like: ThumbsUp,
  comment_like: ThumbsUp,
  solution_accepted: CircleCheck,
  mention: AtSign,
};

interface Props {
  notification: Notification;
  onOpen: () => void;
}

export function NotificationItem({ notification, onOpen }: Props): ReactElement {
  const { id, type, title, message, isRead, postId, commentId, createdAt } = notification;
  const Icon = ICONS[type] ?? Bell;
  const markRead = useAction(markNotificationRead, {
    failure: 'Failed to mark the notification as read',
  });

  function open(): void {
    if (!isRead) markRead.run(id);
    onOpen();
  }

  return (
    <li>
      <Link
        to={postPath(postId, commentId)}
        onClick={open}
        className={clsx(
          'relative flex gap-3 px-4 py-3 text-sm -outline-offset-2 hover:bg-sunken',
          !isRead && 'bg-accent-soft',
        )}
      >
        <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="block font-medium">{title}</span>
          <span className="line-clamp-2 text-muted">{message}</span>
          <RelativeTime date={createdAt} className="mt-0.5 block text-xs text-muted" />
        </span>
        {!isRead && (
          <span role="img" aria-label="Unread" className="mt-1.5 size-2 rounded-full bg-accent" />
        )}
      </Link>
    </li>
  );
}
