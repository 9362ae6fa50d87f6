import { hasStatus } from '@web/data/api-error';
import { useForum } from '@web/data/forum-store';
import { useIsListStored } from '@web/data/use-listed-posts';
import { AdSlot } from '@web/features/ads/ad-slot';
import { LoadFailure } from '@web/shared/errors/load-failure';
import type { FeedView } from '@web/shared/paths/feed-view';
import { Card } from '@web/ui/card';
import { toastError } from '@web/ui/toast';
import { clsx } from 'clsx';
import { Fragment, useEffect, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { EmptyFeed } from './empty-feed';
import { useFeedLayout } from './layout-choice';
import { Pagination } from './pagination';
import { PostCard, PostCardSkeleton } from './post-card';
import { PostRow, PostRowSkeleton } from './post-row';
import { useListing } from './use-listing';
import { WaitingButton } from './waiting-button';

const FAILURE = 'Failed to load posts';

const LAYOUTS = {
  cards: { Item: PostCard, Placeholder: PostCardSkeleton, betweenAds: 5, frame: 'space-y-2' },
  compact: {
    Item: PostRow,
    Placeholder: PostRowSkeleton,
    betweenAds: 10,
    frame: 'divide-y overflow-hidden rounded-lg border bg-surface [&>[data-ad-slot]]:p-1.5',
  },
};

/** A short list has its one ad before the last thread, or after the only one. */
function hasAdAfter(thread: number, threads: number, between: number): boolean {
  if (threads <= between) return thread === Math.max(1, threads - 1);
  return thread % between === 0 && thread < threads;
}

export function PostList({ view }: { view: FeedView }): ReactElement {
  const { listing, error, refresh } = useListing(view);
  const entries = useForum(
    useShallow(({ posts }) => listing?.shown.filter(({ id }) => id in posts) ?? []),
  );
  const layout = useFeedLayout();
  const { Item, Placeholder, betweenAds, frame } = LAYOUTS[view.search ? 'cards' : layout];
  const isHeld = useIsListStored(listing?.shown);

  const hasFailed = !isHeld && error !== undefined && !hasStatus(error, 401);
  useEffect(() => {
    if (hasFailed) toastError(FAILURE);
  }, [hasFailed]);

  if (hasFailed) {
    return (
      <Card>
        <LoadFailure title={FAILURE} error={error} onRetry={refresh} />
      </Card>
    );
  }
  if (!listing || !isHeld) {
    return (
      <div key="skeletons" role="status" aria-label="Loading posts" className={frame}>
        {Array.from({ length: betweenAds + 2 }, (_, index) => (
          <Placeholder key={index} />
        ))}
      </div>
    );
  }
  return (
    <div>
      {view.page === 1 && <WaitingButton listing={listing} view={view} onClick={refresh} />}
      <div className="space-y-2">
        <div className={clsx(frame, 'empty:hidden')}>
          {entries.map(({ id, match }, index) => (
            <Fragment key={id}>
              <Item id={id} match={match} />
              {hasAdAfter(index + 1, entries.length, betweenAds) && (
                <AdSlot placement="inline" index={Math.floor(index / betweenAds)} />
              )}
            </Fragment>
          ))}
        </div>
        {entries.length === 0 ? (
          <EmptyFeed view={view} />
        ) : (
          <Pagination
            view={view}
            shownCount={entries.length}
            total={listing.total - (listing.shown.length - entries.length)}
          />
        )}
      </div>
    </div>
  );
}
