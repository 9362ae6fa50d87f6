import { useCallback, type ReactElement } from 'react';
import type { Post } from '@common/schemas/posts';
import { fetchRelatedPosts } from '@web/data/api/search';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useListedPosts } from '@web/data/use-listed-posts';
import { Card, CardHeader } from '@web/ui/card';
import { ThreadLinks } from './thread-links';

/** Shows nothing until there is something to show, so it belongs at the end of its column. */
export function RelatedThreads({ post: { id } }: { post: Pick<Post, 'id'> }): ReactElement | null {
  const { data } = useLiveRead(useCallback(() => fetchRelatedPosts(id), [id]));
  const posts = useListedPosts(data);
  if (posts.length === 0) return null;
  return (
    <Card as="nav" aria-label="Related threads">
      <CardHeader title="Related threads" />
      <div className="px-4 py-1 sm:px-5">
        <ThreadLinks posts={posts} />
      </div>
    </Card>
  );
}
