import { openNewPost } from '@web/features/posts/new-post';
import { SearchBox } from '@web/features/search/search-box';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { Button, LinkButton } from '@web/ui/button';
import { clsx } from 'clsx';
import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface FeedHeaderProps {
  title: string;
  view: FeedView;
  /** Further actions. */
  children: ReactNode;
}

export function FeedHeader({ title, view, children }: FeedHeaderProps): ReactElement {
  // On a phone, a plain title shares its line with the search box.
  const isPlain = !view.search && !view.tag && view.list !== 'unread';
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
      <h1 className="mr-auto line-clamp-2 text-lg font-semibold tracking-tight wrap-anywhere lg:text-xl">
        {title}
      </h1>
      {children}
      {view.search && (
        <LinkButton size="sm" variant="ghost" icon={X} to={feedPath(view, { search: undefined })}>
          Clear Search
        </LinkButton>
      )}
      {view.tag && (
        <LinkButton size="sm" variant="ghost" icon={X} to={feedPath(view, { tag: undefined })}>
          {view.search ? 'Clear Tag' : 'All Posts'}
        </LinkButton>
      )}
      <div
        className={clsx(
          'flex gap-2 max-md:grow',
          isPlain ? 'max-md:basis-40' : 'max-md:basis-full',
        )}
      >
        {/* On wider screens the search box is in the top bar. */}
        <SearchBox placeholder="Search posts..." className="min-w-0 flex-1 md:hidden" />
        <Button icon={Plus} onClick={openNewPost} className="max-sm:gap-0 max-sm:px-2.5">
          <span className="max-sm:sr-only">New Post</span>
        </Button>
      </div>
    </div>
  );
}
