import type { FeedView } from '@web/shared/paths/feed-view';
import { lazyNamed } from '@web/ui/lazy-named';
import { Suspense, type ReactElement } from 'react';

const SearchFilters = lazyNamed('SearchFilters', () => import('./search-filters'));

/** Keeps the filters' room while their code loads, so that the results stay where they are. */
export function LazySearchFilters({ view }: { view: FeedView }): ReactElement {
  return (
    <Suspense fallback={<div className="h-28 sm:h-16" />}>
      <SearchFilters view={view} />
    </Suspense>
  );
}
