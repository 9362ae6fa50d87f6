import { isPostGone } from '@common/live/state';
import { useForum } from '@web/data/forum-store';
import { isByTime, type FeedView } from '@web/shared/paths/feed-view';
import { Button } from '@web/ui/button';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeWaiting, type Listing } from './listing';
import { returnToPosts } from './posts-area';

interface WaitingButtonProps {
  listing: Listing;
  view: FeedView;
  onClick: () => void;
}

/** Floats over the list, so that not even this button pushes it down. */
export function WaitingButton({ listing, view, onClick }: WaitingButtonProps): ReactElement {
  const label = useForum((state) => {
    const waiting = listing.waiting
      .filter(({ id }) => !isPostGone(state, id))
      // Only a reply brings a thread into Unread, however young the thread is.
      .map((post) => (view.list === 'unread' ? { ...post, isNew: false } : post));
    return waiting.length > 0 && describeWaiting({ ...listing, waiting }, isByTime(view));
  });
  return (
    <div role="status" className="sticky top-20 z-20 flex h-0 justify-center">
      {label && (
        <Button
          variant="primary"
          size="sm"
          icon={ArrowUp}
          className="-translate-y-2 rounded-full! px-4! shadow-md"
          onClick={() => {
            onClick();
            returnToPosts();
          }}
        >
          {label}
        </Button>
      )}
    </div>
  );
}
