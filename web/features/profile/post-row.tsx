import { directionOf } from '@common/direction';
import { plural } from '@common/numbers';
import type { Post } from '@common/schemas/posts';
import { PostBadges } from '@web/features/posts/post-badges';
import { PrivateMark } from '@web/features/sections/privacy';
import { postPath } from '@web/shared/paths/post-path';
import { Badge } from '@web/ui/badge';
import { LinkButton } from '@web/ui/button';
import { RelativeTime } from '@web/ui/relative-time';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { excerptOf } from './excerpt';

export function PostRow({ post }: { post: Post }): ReactElement {
  const excerpt = excerptOf(post.content);
  return (
    <li data-row={post.id} className="px-4 py-3.5 wrap-anywhere sm:px-5">
      <div className="flex flex-wrap items-center gap-1.5">
        <PrivateMark sectionId={post.sectionId} />
        <Badge>{post.section.name}</Badge>
        <PostBadges post={post} />
      </div>
      <h3 dir={directionOf(post.title)} className="mt-1.5 font-semibold">
        <Link to={postPath(post.id)} className="hover:text-accent hover:underline">
          {post.title}
        </Link>
      </h3>
      <p dir={directionOf(excerpt)} className="mt-0.5 text-sm text-muted">
        {excerpt}
      </p>
      <div className="mt-1.5 flex items-center justify-between gap-3">
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <RelativeTime date={post.createdAt} />
          <span>{plural(post.likesCount, 'like')}</span>
          <span>{plural(post.repliesCount, 'reply', 'replies')}</span>
          <span>{plural(post.viewsCount, 'view')}</span>
        </p>
        <LinkButton to={postPath(post.id)} size="sm" aria-label={`View ${post.title}`}>
          View
        </LinkButton>
      </div>
    </li>
  );
}
