import { openNewPost } from '@web/features/posts/new-post';
import { SearchBox } from '@web/features/search/search-box';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { Button, LinkButton } from '@web/ui/button';
import { Plus, Tags, X } from 'lucide-react';
import type { ReactElement } from 'react';

export function FeedHeader({ title, view }: { title: string; view: FeedView }): ReactElement {
  const canBeCleared = Boolean(view.search ?? view.tag);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto line-clamp-2 text-xl font-semibold tracking-tight wrap-anywhere">
          {title}
        </h1>
        {view.search && (
          <LinkButton variant="ghost" icon={X} to={feedPath(view, { search: undefined })}>
            Clear Search
          </LinkButton>
        )}
        {!view.search && (
          <LinkButton variant="ghost" icon={Tags} to="/tags" className="max-sm:px-2.5">
            <span className="max-sm:sr-only">All Tags</span>
          </LinkButton>
        )}
        {view.tag && (
          <LinkButton variant="ghost" icon={X} to={feedPath(view, { tag: undefined })}>
            {view.search ? 'Clear Tag' : 'All Posts'}
          </LinkButton>
        )}
        <Button icon={Plus} onClick={openNewPost} className={canBeCleared ? 'max-sm:hidden' : ''}>
          New Post
        </Button>
      </div>
      {/* On wider screens the search box is in the top bar. */}
      <div className="md:hidden">
        <SearchBox placeholder="Search posts..." />
      </div>
    </div>
  );
}
