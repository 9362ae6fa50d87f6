import { Card } from '@web/ui/card';
import type { ReactElement } from 'react';
import { Figures } from './figures';
import type { MemberPosts } from './use-member-posts';

export function StatsCard({ posts, total }: Pick<MemberPosts, 'posts' | 'total'>): ReactElement {
  const sum = (count: 'likesCount' | 'repliesCount'): number | undefined =>
    posts?.reduce((all, post) => all + post[count], 0);
  const figures = { Posts: posts && total, Likes: sum('likesCount'), Replies: sum('repliesCount') };
  return (
    <Card as="section" aria-label="Stats" className="py-3 text-center">
      <Figures figures={figures} />
      {posts && posts.length < total && (
        <p className="mt-2 px-3 text-xs text-muted">
          Likes and replies on the latest {posts.length} posts
        </p>
      )}
    </Card>
  );
}
