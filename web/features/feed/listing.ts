import { LIMITS } from '@common/limits';
import type { Post } from '@common/schemas/posts';

export type Entry = Pick<Post, 'id' | 'match'>;

/** The order of one page of the feed. The posts themselves are in the forum store. */
export interface Listing {
  shown: Entry[];
  /** Posts that would stand among those shown, and wait until the reader asks for them. */
  waitingIds: number[];
  total: number;
}

export function freshListing(posts: Entry[], total: number): Listing {
  const shown = posts.slice(0, LIMITS.pageSize).map(({ id, match }) => ({ id, match }));
  return { shown, waitingIds: [], total };
}

/**
 * Brings a page that is being read up to date without pushing it about: what is gone goes, the
 * rest keeps its order, and newcomers wait unless they fill up the end. `posts` should reach past
 * the page, so that a post which was only pushed down is not taken for gone.
 */
export function reconcile(listing: Listing, posts: Entry[], total: number): Listing {
  const ranks = new Map(posts.map(({ id }, rank) => [id, rank]));
  const kept = listing.shown.filter(({ id }) => ranks.has(id));
  if (kept.length === 0) return freshListing(posts, total);

  const lastKeptRank = Math.max(...kept.map(({ id }) => ranks.get(id) ?? 0));
  const newcomers = posts.slice(0, lastKeptRank).filter(({ id }) => !kept.some((e) => e.id === id));
  return {
    ...freshListing([...kept, ...posts.slice(lastKeptRank + 1)], total),
    waitingIds: newcomers.map(({ id }) => id),
  };
}

export function withWaiting(listing: Listing, id: number): Listing {
  const isKnown = listing.waitingIds.includes(id) || listing.shown.some((entry) => entry.id === id);
  return isKnown ? listing : { ...listing, waitingIds: [...listing.waitingIds, id] };
}
