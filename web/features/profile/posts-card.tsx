import { LoadFailure } from '@web/shared/errors/load-failure';
import { Button, LinkButton } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { PostRow } from './post-row';
import type { MemberPosts } from './use-member-posts';

interface PostsCardProps {
  list: MemberPosts;
  isOwn?: boolean;
}

function Posts({ list, isOwn }: PostsCardProps): ReactElement {
  if (!list.posts) {
    if (!list.error) return <Loading label="Loading posts..." />;
    return <LoadFailure title="Failed to load posts" error={list.error} onRetry={list.reload} />;
  }
  if (list.posts.length === 0) {
    return (
      <EmptyState icon={MessageSquareText} title="No posts yet">
        {isOwn && (
          <LinkButton to="/home" variant="primary">
            Create Your First Post
          </LinkButton>
        )}
      </EmptyState>
    );
  }
  return (
    <ul className="divide-y">
      {list.posts.map((post) => (
        <PostRow key={post.id} post={post} />
      ))}
    </ul>
  );
}

export function PostsCard({ list, isOwn = false }: PostsCardProps): ReactElement {
  const title = isOwn ? 'My Posts' : 'Posts';
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={list.posts ? `${title} (${list.total})` : title} />
      <Posts list={list} isOwn={isOwn} />
      {list.hasMore && (
        <div className="border-t p-3 text-center">
          <Button isBusy={list.isLoadingMore} onClick={list.loadMore}>
            Load More Posts
          </Button>
        </div>
      )}
    </Card>
  );
}
