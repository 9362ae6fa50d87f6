import { plural } from '@common/numbers';
import { PrivateMark } from '@web/features/sections/privacy';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { directionOf } from '@common/direction';
import type { Post } from '@common/schemas/posts';
import { Badge } from '@web/ui/badge';
import { postPath } from '@web/shared/paths/post-path';

interface ThreadLinksProps {
  posts: Post[];
  opensNewTab?: boolean;
}

export function ThreadLinks({ posts, opensNewTab = false }: ThreadLinksProps): ReactElement {
  return (
    <ul className="divide-y">
      {posts.map((post) => (
        <li key={post.id}>
          <Link
            to={postPath(post.id)}
            target={opensNewTab ? '_blank' : undefined}
            className="group flex flex-wrap items-center justify-between gap-x-3 gap-y-1 py-2 text-sm"
          >
            <span
              dir={directionOf(post.title)}
              className="line-clamp-2 min-w-0 grow basis-64 font-medium wrap-anywhere group-hover:text-accent group-hover:underline"
            >
              <PrivateMark sectionId={post.sectionId} className="me-1 align-[-0.125em]" />
              {post.title}
              {opensNewTab && <span className="sr-only"> (opens in a new tab)</span>}
            </span>
            <span className="flex items-center gap-2 text-xs text-muted">
              {post.hasAcceptedAnswer && (
                <Badge tone="success" icon={Check}>
                  ANSWERED
                </Badge>
              )}
              {plural(post.repliesCount, 'reply', 'replies')}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
