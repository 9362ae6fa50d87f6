import { LoadFailure } from '@web/shared/errors/load-failure';
import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { LoadMore } from './load-more';
import { PostRow } from './post-row';
import type { MemberPosts } from './use-member-posts';

export function Posts({ list, isOwn }: { list: MemberPosts; isOwn: boolean }): ReactElement {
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
    <>
      <ul className="divide-y">
        {list.posts.map((post) => (
          <PostRow key={post.id} post={post} />
        ))}
      </ul>
      <LoadMore list={list} label="Posts" />
    </>
  );
}
