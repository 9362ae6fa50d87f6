import { useForum } from '@web/data/forum-store';
import { authorName } from '@web/features/posts/byline';
import { PostBadges } from '@web/features/posts/post-badges';
import { SectionLink } from '@web/features/posts/section-link';
import { postPath } from '@web/shared/paths/post-path';
import { Avatar } from '@web/ui/avatar';
import { Count } from '@web/ui/count';
import { RelativeTime } from '@web/ui/relative-time';
import { Skeleton } from '@web/ui/skeleton';
import { clsx } from 'clsx';
import { Bookmark, MessageSquare } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Entry } from './listing';
import { PINNED_FRAME, POST_FRAME, PostTitle, UnreadMark, useOpenOnClick } from './post-parts';

const ROW = 'flex items-center gap-x-3 px-3 pt-1.5 pb-0.5 sm:px-4';

/** A thread in the compact list. */
export const PostRow = memo(function PostRow({ id }: Entry): ReactElement | null {
  const post = useForum((state) => state.posts[id]);
  const open = useOpenOnClick(postPath(id));
  if (!post) return null;
  const last = post.lastReplyAuthor ?? post.author;

  return (
    <article
      data-row={id}
      onClick={open}
      className={clsx(
        POST_FRAME,
        ROW,
        'hover:bg-canvas max-sm:flex-wrap',
        post.isPinned && PINNED_FRAME,
      )}
    >
      <span title={authorName(post.author)} className="flex pb-1 max-sm:hidden">
        <Avatar member={post.author} size="sm" />
      </span>
      <div className="min-w-0 flex-1 max-sm:basis-full">
        <PostTitle
          post={post}
          path={postPath(id)}
          className="text-[0.9375rem] leading-5.5 max-sm:line-clamp-2 sm:truncate"
        />
        <div className="mt-0.5 flex items-center gap-x-2 *:not-[a]:shrink-0">
          <PostBadges post={post} />
          <SectionLink section={post.section} />
          {post.isBookmarked && (
            <Bookmark
              role="img"
              aria-label="Bookmarked"
              className="size-3 fill-current text-accent"
            />
          )}
        </div>
      </div>
      <div className="flex shrink-0 items-center gap-x-2 pb-1 max-sm:order-last sm:w-19 sm:flex-col-reverse sm:items-end">
        <UnreadMark post={post} />
        <Count icon={MessageSquare} count={post.repliesCount} one="reply" many="replies" isSmall />
      </div>
      <div className="flex min-w-0 items-center gap-2 pb-1 text-xs text-muted max-sm:flex-1 sm:w-42">
        <Avatar member={last} size="xs" />
        <p className="flex min-w-0 gap-x-1.5 sm:flex-col">
          <span className="truncate font-medium text-ink">
            <span className="sr-only">{post.lastReplyAuthor ? 'Last reply by' : 'Posted by'} </span>
            <bdi>{authorName(last)}</bdi>
          </span>
          <RelativeTime date={post.lastActivityAt} className="shrink-0" />
        </p>
      </div>
    </article>
  );
});

export function PostRowSkeleton(): ReactElement {
  return (
    <div className={clsx(ROW, 'h-14.25')}>
      <Skeleton className="mb-1 h-5 w-3/5" />
    </div>
  );
}
