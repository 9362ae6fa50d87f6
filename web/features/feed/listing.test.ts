import { describe, expect, it } from 'vitest';
import { freshListing, reconcile, withWaiting } from './listing';

const posts = (...ids) => ids.map((id) => ({ id }));
const countdown = (from, length) => Array.from({ length }, (_, index) => from - index);
const shownIds = (listing) => listing.shown.map(({ id }) => id);
const after = (shown, read) => reconcile(freshListing(posts(...shown), 99), posts(...read), 99);

describe('reading a page again', () => {
  it('holds new posts back and keeps those that they push off the page', () => {
    const listing = after(countdown(50, 20), countdown(53, 40));
    expect(shownIds(listing)).toEqual(countdown(50, 20));
    expect(listing.waitingIds).toEqual([53, 52, 51]);
  });

  it('keeps the order when a reply has lifted a post', () => {
    expect(shownIds(after([3, 2, 1], [1, 3, 2]))).toEqual([3, 2, 1]);
  });

  it('drops a post that was deleted unseen, and fills the page at its end', () => {
    const remaining = countdown(50, 40).filter((id) => id !== 45);
    const listing = after(countdown(50, 20), remaining);
    expect(shownIds(listing)).toEqual(remaining.slice(0, 20));
    expect(listing.waitingIds).toEqual([]);
  });

  it('shows everything at once when nothing is left to push', () => {
    const listing = after([1], [3, 2]);
    expect(shownIds(listing)).toEqual([3, 2]);
    expect(listing.waitingIds).toEqual([]);
  });
});

it('counts a post as waiting once, and never one that is shown', () => {
  const listing = [2, 2, 1].reduce(withWaiting, freshListing(posts(1), 1));
  expect(listing.waitingIds).toEqual([2]);
});
