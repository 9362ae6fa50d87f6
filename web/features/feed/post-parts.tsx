import { directionOf } from '@common/direction';
import { plural } from '@common/numbers';
import type { Post } from '@common/schemas/posts';
import { countUnread, isNewTo } from '@common/unread';
import { useUser } from '@web/data/session';
import { formatCount } from '@web/ui/format';
import { clsx } from 'clsx';
import type { MouseEvent, ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';

// What a card and a row of the compact list have in common.

/** Not a click on a control, in a dialog that the card opened, or at the end of a selection. */
function isPlainClick({ target, currentTarget }: MouseEvent): boolean {
  const isOnCard = target instanceof Element && currentTarget.contains(target);
  return isOnCard && !target.closest('a, button') && !getSelection()?.toString();
}

export function useOpenOnClick(path: string): (event: MouseEvent) => void {
  const navigate = useNavigate();
  return (event) => {
    if (isPlainClick(event)) void navigate(path);
  };
}

/** The ring shows which thread the keyboard is on. */
export const POST_FRAME =
  'cursor-pointer scroll-mb-4 outline-accent -outline-offset-2 transition-colors has-[h2_a:focus-visible]:outline-2';
export const PINNED_FRAME = 'border-l-3 border-l-accent!';

interface PostTitleProps {
  post: Post;
  path: string;
  className: string;
}

/** A thread with nothing left to read is quieter than the others. */
export function PostTitle({ post, path, className }: PostTitleProps): ReactElement {
  const isRead = typeof post.readPosition === 'number' && countUnread(post) === 0;
  return (
    <h2
      dir={directionOf(post.title)}
      className={clsx(
        'wrap-anywhere',
        isRead ? 'font-medium text-muted' : 'font-semibold',
        className,
      )}
    >
      <Link to={path} className="outline-none hover:text-accent">
        {post.title}
      </Link>
    </h2>
  );
}

/** How many replies are unread, or that the member has not opened this recent thread. */
export function UnreadMark({ post }: { post: Post }): ReactElement | null {
  const user = useUser();
  const unread = countUnread(post);
  const look = 'inline-block rounded-full text-xs leading-5 whitespace-nowrap text-accent';
  if (unread > 0) {
    return (
      <span
        title={plural(unread, 'unread reply', 'unread replies')}
        className={clsx(look, 'bg-accent-soft px-2 font-semibold')}
      >
        {formatCount(unread)} unread
      </span>
    );
  }
  if (!user || !isNewTo(post, user)) return null;
  return (
    <span className={clsx(look, 'font-medium')}>
      <span className="mr-1 mb-px inline-block size-1.5 rounded-full bg-accent" />
      New
    </span>
  );
}
