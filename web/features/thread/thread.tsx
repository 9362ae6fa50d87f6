import { postRoom } from '@common/live/events';
import { isPostGone } from '@common/live/state';
import type { Post } from '@common/schemas/posts';
import { hasStatus } from '@web/data/api-error';
import { loadComment } from '@web/data/api/comments';
import { loadPost } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { currentUser } from '@web/data/session';
import { recordGuestView } from '@web/features/guests/guest-views';
import { SolutionPrompt } from '@web/features/standing/solution-prompt';
import { rereadSolutionsCounts } from '@web/features/standing/solutions-counts';
import { Awaited } from '@web/shared/errors/load-failure';
import { Loading } from '@web/ui/spinner';
import { useCallback, type ReactElement } from 'react';
import { OpenThreadContext, useOpenThread } from './open-thread';
import { OpeningPost } from './opening-post';
import { OriginalThread } from './original-thread';
import { PostNotFound } from './post-not-found';
import { ReadTrackerContext } from './readable';
import { Replies } from './replies';
import { SolutionCard } from './solution-card';
import { ThreadAside } from './thread-aside';
import { useReadMarker } from './use-read-marker';

async function loadThread(postId: number): Promise<Post> {
  const post = await loadPost(postId);
  if (!currentUser()) recordGuestView(postId);
  // The accepted reply may be outside the loaded range, so it is fetched alone. A failure is
  // ignored.
  if (post.acceptedCommentId) await loadComment(post.acceptedCommentId).catch(() => undefined);
  return post;
}

export function Thread({ postId }: { postId: number }): ReactElement {
  const read = useCallback(() => loadThread(postId), [postId]);
  const { data: opened, error, reload } = useLiveRead(read, { room: postRoom(postId) });
  useLiveRead(rereadSolutionsCounts);
  const hasBody = useForum(({ bodies }) => postId in bodies);
  const isGone = useForum((state) => isPostGone(state, postId));
  const readTracker = useReadMarker(postId);
  const openThread = useOpenThread(postId);
  const isMissing = hasStatus(error, 404);
  useLiveEvent('post:updated', ({ id }) => {
    // It has been restored.
    if (id === postId && isMissing) reload();
  });

  if (isMissing || (opened && isGone)) return <PostNotFound />;
  if (!opened || !hasBody) {
    return (
      <div key="waiting" className="py-16">
        <Awaited failure="Failed to load post" error={error} onRetry={reload}>
          <Loading label="Loading post..." />
        </Awaited>
      </div>
    );
  }
  return (
    <div className="page-width grid grid-cols-1 items-start gap-6 py-4 lg:grid-cols-[minmax(0,1fr)_18rem] lg:py-6">
      <div className="space-y-4 max-lg:min-h-dvh">
        <OpenThreadContext value={openThread}>
          <ReadTrackerContext value={readTracker}>
            <div data-position={0} tabIndex={-1} className="space-y-4 outline-none">
              <SolutionPrompt postId={postId} />
              <OpeningPost postId={postId} />
              <SolutionCard postId={postId} />
              <OriginalThread postId={postId} />
            </div>
            <Replies postId={postId} />
          </ReadTrackerContext>
        </OpenThreadContext>
      </div>
      <ThreadAside postId={postId} />
    </div>
  );
}
