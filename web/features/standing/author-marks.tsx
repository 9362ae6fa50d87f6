import { formatNumber } from '@common/numbers';
import type { Comment } from '@common/schemas/comments';
import type { Post } from '@common/schemas/posts';
import { useForum } from '@web/data/forum-store';
import { Badge } from '@web/ui/badge';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSolutionsCount } from './solutions-counts';

function AskerMark({ reply }: { reply: Comment }): ReactElement | null {
  const label = useForum(({ posts }) => {
    const post = posts[reply.postId];
    return post?.authorId === reply.authorId && (post.isQuestion ? 'ASKER' : 'AUTHOR');
  });
  if (!label) return null;
  return (
    <Badge tone="accent" className="shrink-0">
      {label}
    </Badge>
  );
}

/** A phone shows the number alone, which leaves room for the name. */
export function Solutions({ count }: { count: number }): ReactElement {
  return (
    <span className="relative flex shrink-0 items-center gap-1">
      <CircleCheck aria-hidden className="size-3.5" />
      <span>
        {formatNumber(count)}
        <span className="max-sm:sr-only">{count === 1 ? ' solution' : ' solutions'}</span>
      </span>
    </span>
  );
}

/** Beside a name in a thread: whether they began it, and how many questions they have solved. */
export function AuthorMarks({ record }: { record: Post | Comment }): ReactElement {
  const count = useSolutionsCount(record.authorId);
  return (
    <>
      {'postId' in record && <AskerMark reply={record} />}
      {count > 0 && (
        <span className="shrink-0 text-xs text-muted">
          <Solutions count={count} />
        </span>
      )}
    </>
  );
}
