import { Card } from '@web/ui/card';
import { formatCount } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';
import type { MemberPosts } from './use-member-posts';

export function StatsCard({ posts, total }: Pick<MemberPosts, 'posts' | 'total'>): ReactElement {
  const sum = (count: 'likesCount' | 'repliesCount'): number =>
    (posts ?? []).reduce((all, post) => all + post[count], 0);
  const figures = { Posts: total, Likes: sum('likesCount'), Replies: sum('repliesCount') };
  return (
    <Card as="section" aria-label="Stats" className="py-3 text-center">
      <dl className="grid grid-cols-3 divide-x">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label} className="flex flex-col-reverse">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="flex h-7 items-center justify-center text-lg font-semibold tabular-nums">
              {posts ? formatCount(value) : <Skeleton className="h-5 w-8" />}
            </dd>
          </div>
        ))}
      </dl>
      {posts && posts.length < total && (
        <p className="mt-2 px-3 text-xs text-muted">
          Likes and replies on the latest {posts.length} posts
        </p>
      )}
    </Card>
  );
}
