import { openNewPost } from '@web/features/posts/new-post';
import { Button, LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { MessagesSquare, Plus, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { feedPath, type FeedView } from './feed-view';

function explain({ page, search, filter }: FeedView): string {
  if (page > 1) return 'The list ends before this page.';
  if (search) return `Nothing matches "${search}". Try fewer words, or ask the question yourself.`;
  if (filter) return `There are no ${filter} questions here.`;
  return 'Be the first to start a discussion here.';
}

export function EmptyFeed({ view }: { view: FeedView }): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={view.search ? SearchX : MessagesSquare}
        title="No posts found"
        description={explain(view)}
      >
        {view.page > 1 && <LinkButton to={feedPath(view, {})}>First Page</LinkButton>}
        <Button variant="primary" icon={Plus} onClick={openNewPost}>
          Create Post
        </Button>
      </EmptyState>
    </Card>
  );
}
