import { LIMITS } from '@common/limits';
import { loadPosts } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { currentUser } from '@web/data/session';
import { useCallback, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { create } from 'zustand';
import { leadsView, queryOf, type FeedView } from './feed-view';
import { freshListing, reconcile, withWaiting, type Listing } from './listing';

const REMEMBERED_LISTINGS = 30;

/** By entry of the tab's history, so that Back finds the list as it was left. */
const useListings = create(() => new Map<string, Listing>());

function remember(key: string, listing: Listing): void {
  const others = [...useListings.getState()].filter(([other]) => other !== key);
  useListings.setState(new Map([...others.slice(-REMEMBERED_LISTINGS), [key, listing]]), true);
}

function waitingAt(key: string): number[] {
  return useListings.getState().get(key)?.waitingIds ?? [];
}

interface LiveListing {
  listing: Listing | undefined;
  /** Why the last read failed, if it did. */
  error: unknown;
  /** Reads the page again and shows it as it now is, with the posts that were waiting. */
  refresh: () => void;
}

export function useListing(view: FeedView): LiveListing {
  const location = useLocation();
  // Entries that the router did not make all have the same key.
  const key = location.key + location.pathname + location.search;
  const listing = useListings((listings) => listings.get(key));
  const wantsFresh = useRef(false);

  const read = useCallback(async () => {
    const held = wantsFresh.current ? undefined : useListings.getState().get(key);
    wantsFresh.current = false;
    const limit = LIMITS.pageSize * (held ? 2 : 1);
    const waitingBefore = waitingAt(key);
    const { items, total } = await loadPosts({ ...queryOf(view), limit });
    const fresh = held ? reconcile(held, items, total) : freshListing(items, total);
    const arrivedMeanwhile = waitingAt(key).filter((id) => !waitingBefore.includes(id));
    remember(key, arrivedMeanwhile.reduce(withWaiting, fresh));
  }, [key, view]);
  const { error, reload } = useLiveRead(read, { room: 'feed' });

  function refresh(): void {
    wantsFresh.current = true;
    reload();
  }

  useLiveEvent('post:created', (post) => {
    if (!leadsView(post, view)) return;
    const { posts } = useForum.getState();
    const held = useListings.getState().get(key);
    const hasNothingToPush = !held?.shown.some(({ id }) => id in posts);
    if (!held || hasNothingToPush || post.authorId === currentUser()?.id) refresh();
    else remember(key, withWaiting(held, post.id));
  });

  return { listing, error, refresh };
}
