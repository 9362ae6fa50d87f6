import { openNewPost } from '@web/features/posts/new-post';
import { SearchBox } from '@web/features/search/search-box';
import { Button, LinkButton } from '@web/ui/button';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { feedPath, type FeedView } from './feed-view';

export function FeedHeader({ title, view }: { title: string; view: FeedView }): ReactElement {
  const isNarrowed = Boolean(view.search ?? view.tag);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto line-clamp-2 text-xl font-semibold tracking-tight wrap-anywhere">
          {title}
        </h1>
        {isNarrowed && (
          <LinkButton
            variant="ghost"
            icon={X}
            to={feedPath(view, view.search ? { search: undefined } : { tag: undefined })}
          >
            {view.search ? 'Clear Search' : 'All Posts'}
          </LinkButton>
        )}
        <Button icon={Plus} onClick={openNewPost} className={isNarrowed ? 'max-sm:hidden' : ''}>
          New Post
        </Button>
      </div>
      {/* On wider screens the top bar has it. */}
      <div className="md:hidden">
        <SearchBox placeholder="Search posts..." />
      </div>
    </div>
  );
}
