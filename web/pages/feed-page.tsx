import { isolate } from '@common/direction';
import { useSections } from '@web/data/api/use-sections';
import { useEntryState } from '@web/data/entry-memory';
import { useUser } from '@web/data/session';
import { AdSlot } from '@web/features/ads/ad-slot';
import { FeedControls } from '@web/features/feed/feed-controls';
import { FeedHeader } from '@web/features/feed/feed-header';
import { FeedLists } from '@web/features/feed/feed-lists';
import { FeedStats } from '@web/features/feed/feed-stats';
import { MarkAllRead } from '@web/features/feed/mark-all-read';
import { MembersOnly } from '@web/features/feed/members-only';
import { PostList } from '@web/features/feed/post-list';
import { POSTS_AREA_ID, useStartOfList } from '@web/features/feed/posts-area';
import { SectionBanner } from '@web/features/feed/section-banner';
import { FoldedSections, SectionSidebar } from '@web/features/feed/section-sidebar';
import { useUnreadCount } from '@web/features/feed/use-unread-count';
import { KeysButton } from '@web/features/keys/keys-button';
import { PolicyLinks } from '@web/features/marketing/policy-links';
import { OwnHeld } from '@web/features/review/own-held';
import { LazySearchFilters } from '@web/features/search/lazy-search-filters';
import { LazySuggestions } from '@web/features/suggestions/lazy-suggestions';
import { useCurrentTag } from '@web/features/tags/use-current-tag';
import { WatchTagButton } from '@web/features/tags/watch-tag-button';
import { LIST_LABELS, needsMember, type FeedView } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import { usePageTitle } from '@web/ui/page-title';
import { useMinWidth } from '@web/ui/use-min-width';
import type { ReactElement } from 'react';

function titleOf({ search, tag, list }: FeedView): string {
  const place = [list && LIST_LABELS[list], tag && isolate(`#${tag}`)].filter(Boolean).join(' in ');
  if (search) return `Results for "${isolate(search)}"${place ? ` in ${place}` : ''}`;
  return place || 'Discussions';
}

/** The threads, with the lists and sections to their left and the rest to their right as room allows. */
export function FeedPage(): ReactElement {
  const view = useFeedView();
  useStartOfList(view);
  useCurrentTag(view);
  const sections = useSections();
  const user = useUser();
  const unreadCount = useUnreadCount(view);
  const [hasLeft, hasRight] = [useMinWidth('lg'), useMinWidth('xl')];
  const title = titleOf(view);
  usePageTitle(title);

  const [isShown, setIsShown] = useEntryState('suggestions', false);
  const suggestions = hasRight ? undefined : { isShown, toggle: () => setIsShown(!isShown) };
  const lists = <FeedLists view={view} unreadCount={unreadCount} suggestions={suggestions} />;
  const canMarkRead = view.list === 'unread' && !view.search && Boolean(unreadCount);

  return (
    <div className="wide-page-width flex items-start gap-5 pt-1.5 pb-6 lg:pt-4">
      {hasLeft && (
        <div className="w-62 shrink-0 space-y-4">
          {lists}
          {/* The sections fill more than a screen, so the ad goes above them. */}
          {!hasRight && <AdSlot placement="sidebar" />}
          <SectionSidebar sections={sections} view={view} />
          <KeysButton />
          {sections && <AdSlot placement="sidebar" index={1} count={2} />}
        </div>
      )}
      <div className="min-w-0 flex-1 space-y-1.5 lg:space-y-2">
        <FeedHeader title={title} view={view}>
          {canMarkRead && <MarkAllRead view={view} />}
          {user && view.tag && <WatchTagButton name={view.tag} />}
        </FeedHeader>
        {!hasRight && !view.search && <FeedStats />}
        {!hasLeft && !view.search && lists}
        {user && !view.search && suggestions?.isShown && <LazySuggestions />}
        <div
          id={POSTS_AREA_ID}
          tabIndex={-1}
          className="min-h-dvh space-y-1.5 outline-none lg:space-y-2"
        >
          {view.sectionId && sections && <SectionBanner sections={sections} view={view} />}
          {user && <OwnHeld key={user.id} />}
          {view.search && <LazySearchFilters view={view} />}
          <FeedControls view={view}>
            {!hasLeft && !view.search && <FoldedSections sections={sections} view={view} />}
          </FeedControls>
          <AdSlot placement="leaderboard" />
          {!user && needsMember(view.list) ? <MembersOnly /> : <PostList view={view} />}
          <PolicyLinks />
        </div>
      </div>
      {hasRight && (
        <div className="w-66 shrink-0 space-y-4">
          <FeedStats />
          <AdSlot placement="sidebar" />
          {user && <LazySuggestions />}
        </div>
      )}
    </div>
  );
}
