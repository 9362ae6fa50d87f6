import { isolate } from '@common/direction';
import { useSections } from '@web/data/api/use-sections';
import { useUser } from '@web/data/session';
import { AdSlot } from '@web/features/ads/ad-slot';
import { FeedControls } from '@web/features/feed/feed-controls';
import { FeedHeader } from '@web/features/feed/feed-header';
import { FeedStats } from '@web/features/feed/feed-stats';
import { PostList } from '@web/features/feed/post-list';
import { POSTS_AREA_ID, useStartOfList } from '@web/features/feed/posts-area';
import { SectionBanner } from '@web/features/feed/section-banner';
import { SectionSidebar } from '@web/features/feed/section-sidebar';
import { PolicyLinks } from '@web/features/marketing/policy-links';
import { useCurrentTag } from '@web/features/tags/use-current-tag';
import { WatchTagButton } from '@web/features/tags/watch-tag-button';
import { OwnHeld } from '@web/features/review/own-held';
import { LazySearchFilters } from '@web/features/search/lazy-search-filters';
import type { FeedView } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import { usePageTitle } from '@web/ui/page-title';
import type { ReactElement } from 'react';

function titleOf({ search, tag }: FeedView): string {
  const hashtag = tag && isolate(`#${tag}`);
  if (search) return `Results for "${isolate(search)}"${hashtag ? ` in ${hashtag}` : ''}`;
  return hashtag ?? 'Discussions';
}

export function FeedPage(): ReactElement {
  const view = useFeedView();
  useStartOfList(view);
  useCurrentTag(view);
  const sections = useSections();
  const user = useUser();
  const title = titleOf(view);
  usePageTitle(title);

  return (
    <div className="page-width grid grid-cols-1 gap-x-6 gap-y-3 py-4 lg:grid-cols-[17.5rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:py-6">
      <div className="space-y-3 lg:col-start-2">
        <FeedHeader title={title} view={view} />
        {!view.search && <FeedStats />}
      </div>
      <div className="lg:col-start-1 lg:row-span-2 lg:row-start-1">
        {/* The sections fill more than a screen, so the first ad goes above them. */}
        <AdSlot placement="sidebar" className="mb-3 max-lg:hidden" />
        <SectionSidebar sections={sections} view={view} />
        {sections && (
          <AdSlot placement="sidebar" index={1} count={2} className="mt-3 max-lg:hidden" />
        )}
      </div>
      <div id={POSTS_AREA_ID} className="min-h-dvh space-y-3">
        <AdSlot placement="leaderboard" />
        {view.sectionId && sections && <SectionBanner sections={sections} view={view} />}
        {user && view.tag && <WatchTagButton name={view.tag} />}
        {user && <OwnHeld key={user.id} />}
        {view.search && <LazySearchFilters view={view} />}
        <FeedControls view={view} />
        <PostList view={view} />
        <PolicyLinks />
      </div>
    </div>
  );
}
