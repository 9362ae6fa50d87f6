import { describe, expect, it } from 'vitest';
import { describeWaiting, freshListing, reconcile, withWaiting } from './listing';

const minute = (count) => new Date(count * 60_000).toISOString();
/** Each post was written in the minute of its id. */
const post = (id, repliedAt = id) => ({
  id,
  createdAt: minute(id),
  lastActivityAt: minute(repliedAt),
});
const posts = (...ids) => ids.map((id) => post(id));
const countdown = (from, length) => Array.from({ length }, (_, index) => from - index);
const ids = (entries) => entries.map(({ id }) => id);
const after = (shown, read, isStillListed) =>
  reconcile(freshListing(posts(...shown), 99), posts(...read), 99, isStillListed);

describe('reading a page again', () => {
  it('holds new posts back and keeps those that they push off the page', () => {
    const listing = after(countdown(50, 20), countdown(53, 40));
    expect(ids(listing.shown)).toEqual(countdown(50, 20));
    expect(ids(listing.waiting)).toEqual([53, 52, 51]);
  });

  it('keeps the order when a reply has lifted a post', () => {
    expect(ids(after([3, 2, 1], [1, 3, 2]).shown)).toEqual([3, 2, 1]);
  });

  it('drops a post that was deleted unseen, and fills the page at its end', () => {
    const remaining = countdown(50, 40).filter((id) => id !== 45);
    const listing = after(countdown(50, 20), remaining);
    expect(ids(listing.shown)).toEqual(remaining.slice(0, 20));
    expect(listing.waiting).toEqual([]);
  });

  it('keeps posts that are known to be listed, though pushed beyond what was read', () => {
    const listing = after(countdown(50, 20), countdown(80, 40), () => true);
    expect(ids(listing.shown)).toEqual(countdown(50, 20));
    expect(ids(listing.waiting)).toEqual(countdown(80, 30));
  });

  it('shows everything at once when nothing is left to push', () => {
    const listing = after([1], [3, 2]);
    expect(ids(listing.shown)).toEqual([3, 2]);
    expect(listing.waiting).toEqual([]);
  });
});

it('counts a post as waiting once, never one that is shown, and only a new one in the total', () => {
  const arrivals = [3, 3, 2].map((id) => ({ ...post(id), isNew: true }));
  const lifted = { ...post(1, 4), isNew: false };
  const listing = [...arrivals, lifted].reduce(withWaiting, freshListing(posts(2), 2));
  expect([ids(listing.waiting), listing.total]).toEqual([[3, 1], 3]);
});

it.each([
  ['2 new posts', [post(12), post(11)], true],
  ['New replies in 2 posts', [post(1, 12), post(2, 11)], true],
  ['1 new post, replies in 1 more', [post(11, 13), post(2, 12)], true],
  ['2 more posts', [post(11), post(2)], true],
  ['1 more post', [post(2, 11)], false],
])('calls what waits "%s"', (words, newcomers, isByTime) => {
  const listing = reconcile(freshListing(posts(10), 9), [...newcomers, post(10)], 9);
  expect(describeWaiting(listing, isByTime)).toBe(words);
});
