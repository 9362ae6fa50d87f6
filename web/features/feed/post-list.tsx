import { hasStatus } from '@web/data/api-error';
import { useForum } from '@web/data/forum-store';
import { useIsListStored } from '@web/data/use-listed-posts';
import { AdSlot } from '@web/features/ads/ad-slot';
import { LoadFailure } from '@web/shared/errors/load-failure';
import type { FeedView } from '@web/shared/paths/feed-view';
import { Card } from '@web/ui/card';
import { toastError } from '@web/ui/toast';
import { Fragment, useEffect, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { EmptyFeed } from './empty-feed';
import { Pagination } from './pagination';
import { PostCard, PostCardSkeleton } from './post-card';
import { useListing } from './use-listing';
import { WaitingButton } from './waiting-button';

const FAILURE = 'Failed to load posts';
const CARDS_BETWEEN_ADS = 5;

/** A short list has its one ad before the last card, or after the only one. */
function hasAdAfter(card: number, cards: number): boolean {
  if (cards <= CARDS_BETWEEN_ADS) return card === Math.max(1, cards - 1);
  return card % CARDS_BETWEEN_ADS === 0 && card < cards;
}

export function PostList({ view }: { view: FeedView }): ReactElement {
  const { listing, error, refresh } = useListing(view);
  const entries = useForum(
    useShallow(({ posts }) => listing?.shown.filter(({ id }) => id in posts) ?? []),
  );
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
      <div key="skeletons" role="status" aria-label="Loading posts" className="space-y-3">
        {Array.from({ length: 6 }, (_, index) => (
          <PostCardSkeleton key={index} />
        ))}
      </div>
    );
  }
  return (
    <div>
      {view.page === 1 && <WaitingButton listing={listing} view={view} onClick={refresh} />}
      <div className="space-y-3">
        {entries.map(({ id, match }, index) => (
          <Fragment key={id}>
            <PostCard id={id} match={match} />
            {hasAdAfter(index + 1, entries.length) && (
              <AdSlot placement="inline" index={Math.floor(index / CARDS_BETWEEN_ADS)} />
            )}
          </Fragment>
        ))}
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
