import { directionOf } from '@common/direction';
import { plural } from '@common/numbers';
import type { MemberComment } from '@common/schemas/standing';
import { useForum } from '@web/data/forum-store';
import { PrivateMark } from '@web/features/sections/privacy';
import { sectionIn } from '@web/features/sections/section-tree';
import { postPath } from '@web/shared/paths/post-path';
import { Badge } from '@web/ui/badge';
import { RelativeTime } from '@web/ui/relative-time';
import { CircleCheck } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { excerptOf } from './excerpt';

export const ReplyRow = memo(function ReplyRow({ reply }: { reply: MemberComment }): ReactElement {
  const { post } = reply;
  const section = useForum(({ sections }) => sectionIn(sections, post.sectionId)?.name);
  const excerpt = excerptOf(reply.content, { skipsQuotes: true });
  return (
    <li data-row={reply.id} className="px-4 py-3.5 wrap-anywhere sm:px-5">
      <h3 dir={directionOf(post.title)} className="font-semibold">
        <Link to={postPath(post.id, reply.id)} className="hover:text-accent hover:underline">
          {post.title}
        </Link>
      </h3>
      <p dir={directionOf(excerpt)} className="mt-0.5 text-sm text-muted">
        {excerpt}
      </p>
      <p className="mt-1.5 flex min-h-5 flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
        {reply.isAccepted && reply.authorId !== post.authorId && (
          <Badge tone="success" icon={CircleCheck}>
            SOLUTION
          </Badge>
        )}
        <RelativeTime date={reply.createdAt} />
        {reply.likesCount > 0 && <span>{plural(reply.likesCount, 'like')}</span>}
        <span className="flex items-center gap-1">
          <PrivateMark sectionId={post.sectionId} />
          <bdi>{section}</bdi>
        </span>
      </p>
    </li>
  );
});
