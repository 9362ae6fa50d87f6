import { useForum } from '@web/data/forum-store';
import { AdSlot } from '@web/features/ads/ad-slot';
import { Backlinks } from '@web/features/links/backlinks';
import { RelatedThreads } from '@web/features/search/related-threads';
import type { ReactElement } from 'react';

export function ThreadAside({ postId }: { postId: number }): ReactElement {
  const post = useForum((state) => state.posts[postId]);
  return (
    <div className="space-y-4">
      <AdSlot placement="sidebar" count={3} />
      {post && !post.isHeld && (
        <>
          <Backlinks postId={postId} />
          <RelatedThreads post={post} />
        </>
      )}
    </div>
  );
}
