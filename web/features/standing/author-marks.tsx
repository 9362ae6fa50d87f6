import type { Comment } from '@common/schemas/comments';
import type { Post } from '@common/schemas/posts';
import { useForum } from '@web/data/forum-store';
import { Badge } from '@web/ui/badge';
import { plural } from '@web/ui/format';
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

function Solutions({ memberId }: { memberId: number }): ReactElement | null {
  const count = useSolutionsCount(memberId);
  if (count === 0) return null;
  return (
    <span
      title={`Has solved ${plural(count, 'question')}`}
      className="relative flex shrink-0 items-center gap-1 text-xs text-muted"
    >
      <CircleCheck aria-hidden className="size-3.5" />
      <span>
        {count.toLocaleString('en-US')}
        <span className="max-sm:sr-only">{count === 1 ? ' solution' : ' solutions'}</span>
      </span>
    </span>
  );
}

/** Beside a name in a thread: whether they began it, and how many questions they have solved. */
export function AuthorMarks({ record }: { record: Post | Comment }): ReactElement {
  return (
    <>
      {'postId' in record && <AskerMark reply={record} />}
      <Solutions memberId={record.authorId} />
    </>
  );
}
