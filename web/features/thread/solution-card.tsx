import type { Comment } from '@common/schemas/comments';
import { useForum } from '@web/data/forum-store';
import { BylineWithHistory } from '@web/features/history/byline-with-history';
import { postPath } from '@web/shared/paths/post-path';
import { Card } from '@web/ui/card';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Writing } from './writing';

export function SolutionCard({ postId }: { postId: number }): ReactElement | null {
  const solution = useForum(({ posts, comments }) => {
    const post = posts[postId];
    return post?.isQuestion && post.acceptedCommentId ? comments[post.acceptedCommentId] : null;
  });
  return solution ? <Solution solution={solution} title="Solution" /> : null;
}

export function Solution({ solution, title }: { solution: Comment; title: string }): ReactElement {
  return (
    <Card as="section" aria-label={title} className="border-success">
      <div className="flex flex-wrap items-center justify-between gap-x-3 rounded-t-lg bg-success-soft px-4 py-2 text-success sm:px-5">
        <h2 className="flex items-center gap-2 font-semibold">
          <CircleCheck aria-hidden className="size-4.5" />
          {title}
        </h2>
        <Link
          to={postPath(solution.postId, solution.id)}
          className="rounded text-sm leading-6 underline underline-offset-2"
        >
          See in thread
        </Link>
      </div>
      <div className="space-y-3 p-4 sm:px-5">
        <BylineWithHistory key={solution.id} record={solution} />
        <Writing record={solution} html={solution.content} />
      </div>
    </Card>
  );
}
