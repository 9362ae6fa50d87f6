import { directionOf } from '@common/direction';
import { countUnread, isNewTo } from '@common/unread';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { RichContent } from '@web/features/content/rich-content';
import { AuthorLink } from '@web/features/posts/byline';
import { PostBadges } from '@web/features/posts/post-badges';
import { PostControls } from '@web/features/posts/post-controls';
import { PostCounts } from '@web/features/posts/post-counts';
import { SectionLink } from '@web/features/posts/section-link';
import { TagList } from '@web/features/posts/tag-list';
import { SearchSnippet } from '@web/features/search/search-snippet';
import { AttachmentList } from '@web/features/uploads/attachment-list';
import { postPath } from '@web/shared/paths/post-path';
import { Avatar } from '@web/ui/avatar';
import { Card } from '@web/ui/card';
import { RelativeTime } from '@web/ui/relative-time';
import { Skeleton } from '@web/ui/skeleton';
import { StaffMark } from '@web/ui/staff-mark';
import { clsx } from 'clsx';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Entry } from './listing';

/** Not a click on a control, in a dialog that the card opened, or at the end of a selection. */
function isPlainClick({ target, currentTarget }: MouseEvent): boolean {
  const isOnCard = target instanceof Element && currentTarget.contains(target);
  return isOnCard && !target.closest('a, button') && !getSelection()?.toString();
}

export const PostCard = memo(function PostCard({ id, match }: Entry): ReactElement | null {
  const post = useForum((state) => state.posts[id]);
  const user = useUser();
  const navigate = useNavigate();
  if (!post) return null;
  const path = postPath(id, match?.commentId);

  return (
    <Card
      as="article"
      data-row={id}
      onClick={(event) => {
        if (isPlainClick(event)) void navigate(path);
      }}
      className={clsx(
        'cursor-pointer px-4 pt-3 pb-2 transition-colors hover:border-line-strong sm:px-5',
        post.isPinned && 'border-l-3 border-l-accent!',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <PostBadges post={post} />
        <SectionLink section={post.section} />
        {user && (countUnread(post) > 0 || isNewTo(post, user)) && (
          <span className="ml-auto flex items-center gap-1.5 text-xs font-medium text-accent">
            <span className="size-2 rounded-full bg-accent" />
            Unread
          </span>
        )}
      </div>
      <h2
        dir={directionOf(post.title)}
        className="mt-0.5 text-[1.0625rem] leading-6 font-semibold wrap-anywhere"
      >
        <Link to={path} className="rounded hover:text-accent">
          {post.title}
        </Link>
      </h2>
      <div className="mt-1 space-y-2.5 text-sm text-muted">
        {match ? <SearchSnippet match={match} /> : <RichContent html={post.content} preview />}
        <AttachmentList attachments={post.attachments} imageUrl={post.imageUrl} compact />
        <TagList tags={post.tags} />
      </div>
      <div className="mt-1.5 flex flex-wrap items-center justify-between gap-x-3">
        <div className="flex h-8 min-w-0 items-center gap-2 text-[0.8125rem] text-muted">
          <Avatar member={post.author} size="xs" />
          <AuthorLink author={post.author} />
          <StaffMark isCompact member={post.author} />
          <RelativeTime date={post.createdAt} className="shrink-0" />
        </div>
        <div className="-mx-2.5 flex items-center max-sm:grow max-sm:basis-full max-sm:*:first:mr-auto">
          <PostCounts post={post} />
          <PostControls post={post} place="feed" />
        </div>
      </div>
    </Card>
  );
});

export function PostCardSkeleton(): ReactElement {
  return (
    <Card className="space-y-3 px-5 py-4">
      <Skeleton className="h-4 w-40" />
      <Skeleton className="h-5 w-3/4" />
      <Skeleton className="h-10 w-full" />
      <Skeleton className="h-4 w-52" />
    </Card>
  );
}
