import { LIMITS } from '@common/limits';
import { loadPosts } from '@web/data/api/posts';
import { entryOf } from '@web/data/entry-memory';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { useSightVersion } from '@web/data/sight';
import {
  fitsView,
  isByTime,
  isNarrowed,
  queryOf,
  type FeedView,
} from '@web/shared/paths/feed-view';
import { useCallback, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { create } from 'zustand';
import { freshListing, isListed, reconcile, withWaiting, type Listing } from './listing';
import { usePaced } from './use-paced';
import { useReplyNews } from './use-reply-news';

const REMEMBERED_LISTINGS = 30;

/** With the version of the viewer's sight under which it was read. */
type KeptListing = Listing & { sightVersion: number };

/** By entry of the tab's history, so that Back finds the list as it was left. */
const useListings = create(() => new Map<string, KeptListing>());

function remember(key: string, listing: KeptListing): void {
  const others = [...useListings.getState()].filter(([other]) => other !== key);
  useListings.setState(new Map([...others.slice(-REMEMBERED_LISTINGS), [key, listing]]), true);
}

function listingAt(key: string): KeptListing | undefined {
  return useListings.getState().get(key);
}

/**
 * Why a page is read. `fresh`: to show it as it now is. `catch up`: events may have been missed.
 * `recount`: an event may have changed its total or its waiting posts.
 */
type Purpose = 'fresh' | 'catch up' | 'recount';

async function readListing(key: string, view: FeedView, purpose: Purpose): Promise<void> {
  const before = listingAt(key);
  const current = purpose === 'fresh' ? undefined : before;
  const sightVersion = useSightVersion.getState();
  const limit = LIMITS.pageSize * (current ? 2 : 1);
  const { items, total } = await loadPosts({ ...queryOf(view), limit });

  // A post may be missing from the answer only because newer ones pushed it out. Events keep the
  // store current, so on a recount the store decides, unless the viewer's sight may have changed.
  const isRecount = purpose === 'recount' && current?.sightVersion === sightVersion;
  const isStillListed = (id: number): boolean => {
    const post = useForum.getState().posts[id];
    return isRecount && !view.search && post !== undefined && fitsView(post, view);
  };
  const read = current
    ? reconcile(current, items, total, isStillListed)
    : freshListing(items, total);
  const meanwhile = listingAt(key)?.waiting.filter(({ id }) => before && !isListed(before, id));
  remember(key, { ...(meanwhile ?? []).reduce(withWaiting, read), sightVersion });
}

interface LiveListing {
  listing: Listing | undefined;
  /** Why the last read failed, if it did. */
  error: unknown;
  /** Reads the page again and shows it as it now is, with the posts that were waiting. */
  refresh: () => void;
}

export function useListing(view: FeedView): LiveListing {
  // A jump to an anchor on the page is no reason to read it again.
  const key = entryOf({ ...useLocation(), hash: '' });
  const kept = useListings((listings) => listings.get(key));
  // A list that was left before access may have changed is not shown until it has been read again.
  const [arrival, setArrival] = useState({ key, sightVersion: useSightVersion.getState() });
  if (arrival.key !== key) setArrival({ key, sightVersion: useSightVersion.getState() });
  const listing = kept && kept.sightVersion >= arrival.sightVersion ? kept : undefined;
  const user = useUser();
  const nextPurpose = useRef<Purpose>(undefined);

  const read = useCallback(() => {
    const purpose = nextPurpose.current ?? 'catch up';
    nextPurpose.current = undefined;
    return readListing(key, view, purpose);
  }, [key, view]);
  const { error, reload } = useLiveRead(read, { room: 'feed', rereadOn: ['account:changed'] });

  function refresh(): void {
    nextPurpose.current = 'fresh';
    reload();
  }

  const recount = usePaced(() => {
    nextPurpose.current ??= 'recount';
    reload();
  });

  // Most readers are on the first page of the newest posts, which events can update without a
  // request, except after a deletion.
  const showsNewest = view.page === 1 && isByTime(view);

  useLiveEvent('post:created', (post) => {
    if (!fitsView(post, view)) return;
    const current = listingAt(key);
    const { id, createdAt, lastActivityAt } = post;
    const isRestored = current !== undefined && createdAt < current.asOf;
    const { posts } = useForum.getState();
    const hasNothingToPush = !current?.shown.some((entry) => entry.id in posts);
    if (!showsNewest || isRestored) recount();
    else if (!current || hasNothingToPush || post.authorId === user?.id) refresh();
    else remember(key, withWaiting(current, { id, lastActivityAt, isNew: true }));
  });

  const liftsPost = showsNewest && view.sortBy !== 'newest';
  const showsAll = !isNarrowed(view) && !user?.mutedSectionIds.length && !user?.mutedPostIds.length;
  const isUnlisted = (id: number): boolean => {
    const current = listingAt(key);
    return current !== undefined && !isListed(current, id);
  };

  useLiveEvent('post:counts', ({ id, lastActivityAt, repliesCount }) => {
    const current = listingAt(key);
    if (current && liftsPost && showsAll && repliesCount > 0 && lastActivityAt > current.asOf)
      remember(key, withWaiting(current, { id, lastActivityAt, isNew: false }));
  });
  // The event lacks the post's section and the reply's text, so elsewhere the server is asked.
  useReplyNews((id) => {
    const isConcerned = (liftsPost && !showsAll) || view.search !== undefined || view.list;
    if (isConcerned && isUnlisted(id)) recount();
  });
  // A row stays when its bookmark is removed, so that a slip can be undone.
  useLiveEvent('post:viewer', ({ id }) => {
    if (view.list && isUnlisted(id)) recount();
  });

  useLiveEvent('post:updated', () => {
    if (isNarrowed(view) || view.search) recount();
  });
  useLiveEvent('post:deleted', recount);

  // A `resync` follows. What has come into sight is shown at once, unless the reader has scrolled.
  useLiveEvent('access:changed', ({ lostSectionIds, lostPostIds }) => {
    const isGain = lostSectionIds.length + lostPostIds.length === 0;
    if (isGain && window.scrollY === 0) nextPurpose.current = 'fresh';
  });

  return { listing, error, refresh };
}
