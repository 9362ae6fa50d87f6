import { can } from '@common/abilities';
import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import { reopenDuplicate } from '@web/data/api/posts';
import { fetchOriginal } from '@web/data/api/thread-links';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { HeadingLine } from '@web/features/links/heading-line';
import { Awaited } from '@web/shared/errors/load-failure';
import { useAction } from '@web/shared/errors/use-action';
import { postPath } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { Skeleton } from '@web/ui/skeleton';
import { Merge } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Solution } from './solution-card';

function ReopenButton({ post }: { post: Post }): ReactElement | null {
  const user = useUser();
  const { run, isBusy } = useAction(reopenDuplicate, {
    success: 'The thread is open again',
    failure: 'Failed to reopen the thread',
  });
  if (!can(user, 'post.close', post)) return null;
  return (
    <Button size="sm" isBusy={isBusy} onClick={() => run(post.id)}>
      Reopen
    </Button>
  );
}

function Original({ post }: { post: Post }): ReactElement {
  const { id } = post;
  const read = useCallback(() => fetchOriginal(id), [id]);
  const {
    data: original,
    error,
    reload,
  } = useLiveRead(read, {
    room: postRoom(id),
    rereadOn: ['links:changed', 'post:updated', 'author:updated'],
  });

  return (
    <>
      <Card as="section" aria-label="Duplicate" className="border-accent">
        <div className="flex min-h-12 items-center justify-between gap-2 rounded-t-lg bg-accent-soft px-4 py-2 sm:px-5">
          <h2 className="flex items-center gap-2 font-semibold text-accent">
            <Merge aria-hidden className="size-4.5 shrink-0" />
            Closed as a duplicate{original !== null && ' of'}
          </h2>
          <ReopenButton post={post} />
        </div>
        <div className="px-4 py-3 sm:px-5">
          {original && (
            <Link to={postPath(original.id)} className="group flex text-accent">
              <HeadingLine thread={original} />
            </Link>
          )}
          {original === null && (
            <p className="text-sm text-muted">The original thread is not available.</p>
          )}
          {original === undefined && (
            <Awaited failure="Failed to load the original" error={error} onRetry={reload}>
              <Skeleton className="h-5 w-2/3" />
            </Awaited>
          )}
        </div>
      </Card>
      {original?.solution && (
        <Solution solution={original.solution} title="Solution in the original" />
      )}
    </>
  );
}

/** Under a duplicate's post: the thread that it repeats, and the solution there. */
export function OriginalThread({ postId }: { postId: number }): ReactElement | null {
  const post = useForum((state) => state.posts[postId]);
  return post?.isDuplicate && !post.isHeld ? <Original post={post} /> : null;
}
