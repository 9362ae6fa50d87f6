import { LIMITS } from '@common/limits';
import { formatNumber, plural } from '@common/numbers';
import type { Post } from '@common/schemas/posts';

export type Entry = Pick<Post, 'id' | 'match'>;
type Listed = Entry & Pick<Post, 'createdAt' | 'lastActivityAt'>;

/** A post that belongs on this page, but is held back until the reader asks to see it. */
export type Waiting = Pick<Post, 'id' | 'lastActivityAt'> & { isNew: boolean };

/** The order of one page of the feed. The posts themselves are in the forum store. */
export interface Listing {
  shown: Entry[];
  waiting: Waiting[];
  /** The number of posts on all pages, including the waiting ones. */
  total: number;
  /** The latest activity that the page had when it was first shown, by the server's clock. */
  asOf: string;
}

function onePage(posts: Entry[]): Entry[] {
  return posts.slice(0, LIMITS.pageSize).map(({ id, match }) => ({ id, match }));
}

export function freshListing(posts: Listed[], total: number): Listing {
  const times = posts.map(({ lastActivityAt }) => lastActivityAt);
  return { shown: onePage(posts), waiting: [], total, asOf: times.sort().at(-1) ?? '' };
}

/**
 * Updates a page without moving what the reader sees: deleted posts are removed, the rest keep
 * their order, and new posts wait unless they fill the end. `posts` should reach past the page. A
 * post that is not in `posts` counts as deleted, unless `isStillListed` says otherwise.
 */
export function reconcile(
  listing: Listing,
  posts: Listed[],
  total: number,
  isStillListed: (id: number) => boolean = () => false,
): Listing {
  const ranks = new Map(posts.map(({ id }, rank) => [id, rank]));
  const kept = listing.shown.filter(({ id }) => ranks.has(id) || isStillListed(id));
  if (kept.length === 0) return freshListing(posts, total);

  const lastKeptRank = Math.max(...kept.map(({ id }) => ranks.get(id) ?? posts.length));
  const newcomers = posts.slice(0, lastKeptRank).filter(({ id }) => !kept.some((e) => e.id === id));
  return {
    shown: onePage([...kept, ...posts.slice(lastKeptRank + 1)]),
    waiting: newcomers.map(({ id, createdAt, lastActivityAt }) => ({
      id,
      lastActivityAt,
      isNew: createdAt > listing.asOf,
    })),
    total,
    asOf: listing.asOf,
  };
}

export function isListed({ shown, waiting }: Listing, id: number): boolean {
  return [...shown, ...waiting].some((entry) => entry.id === id);
}

/** Adds a waiting post. An old post that a reply moved up is already counted in the total. */
export function withWaiting<T extends Listing>(listing: T, post: Waiting): T {
  if (isListed(listing, post.id)) return listing;
  const total = listing.total + (post.isNew ? 1 : 0);
  return { ...listing, waiting: [...listing.waiting, post], total };
}

/**
 * Describes the waiting posts. Only a list sorted by time can say why a post has moved up; in
 * another order it may as well have gained likes or been edited.
 */
export function describeWaiting(
  { waiting, asOf }: Pick<Listing, 'waiting' | 'asOf'>,
  isByTime: boolean,
): string {
  const known = isByTime ? waiting.filter(({ lastActivityAt }) => lastActivityAt > asOf) : [];
  const created = known.filter(({ isNew }) => isNew).length;
  const replied = known.length - created;
  const others = waiting.length - known.length;
  if (others > 0) return plural(waiting.length, 'more post');
  if (replied === 0) return plural(created, 'new post');
  if (created === 0) return `New replies in ${plural(replied, 'post')}`;
  return `${plural(created, 'new post')}, replies in ${formatNumber(replied)} more`;
}
