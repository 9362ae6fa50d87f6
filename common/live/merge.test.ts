import fc from 'fast-check';
import { expect, it } from 'vitest';
import { merge } from './merge';
import { EMPTY_STATE } from './state';

const counts = (countsRev) => ({
  id: 1,
  countsRev,
  likesCount: countsRev,
  repliesCount: 0,
  viewsCount: 0,
  lastReplyPosition: 0,
  lastActivityAt: '2025-08-08T00:00:00.000Z',
});
const whole = (rev, extra) => ({
  name: 'post:updated',
  payload: {
    ...counts(1),
    rev,
    title: `title ${rev}`,
    content: `whole ${rev}`,
    isTruncated: false,
    author: { id: 9 },
    ...extra,
  },
});
const preview = (rev) => whole(rev, { content: `preview ${rev}`, isTruncated: true });
const reply = (rev, extra) => ({
  name: 'comment:updated',
  payload: { id: 5, postId: 1, rev, content: `reply ${rev}`, author: { id: 9 }, ...extra },
});
const event = (name, payload) => ({ name, payload });
const after = (...events) => events.reduce(merge, EMPTY_STATE);

it('ends in the same state for any order and repetition of a history', () => {
  const history = [
    whole(1),
    preview(1),
    event('post:counts', counts(2)),
    whole(2),
    preview(2),
    event('post:deleted', { id: 1, rev: 3 }),
    whole(4),
    preview(4),
    event('post:counts', counts(3)),
    reply(1),
    reply(2),
    event('comment:deleted', { id: 5, postId: 1, rev: 3 }),
    event('notification:created', { id: 7, isRead: false }),
    event('notification:read', { ids: [7] }),
    event('notification:created', { id: 8, isRead: false }),
    event('notification:deleted', { id: 8 }),
  ];
  const doubled = [...history, ...history];
  fc.assert(
    fc.property(fc.shuffledSubarray(doubled, { minLength: doubled.length }), (events) => {
      const { posts, bodies, comments, notifications } = after(...events);
      expect(posts[1]).toMatchObject({ rev: 4, content: 'whole 4', likesCount: 3 });
      expect({ bodies, comments, notifications }).toEqual({
        bodies: { 1: { rev: 4, content: 'whole 4' } },
        comments: {},
        notifications: { 7: { id: 7, isRead: true } },
      });
    }),
    { seed: 3, numRuns: 500 },
  );
});

it("keeps the last replier's new name when counts that were held back arrive", () => {
  const replied = (countsRev, lastReplyAuthor) =>
    event('post:counts', { ...counts(countsRev), lastReplyAuthor });
  const [old, renamed, other] = [{ id: 4, username: 'old' }, { id: 4, username: 'new' }, { id: 6 }];
  const history = [whole(1, { lastReplyAuthor: old }), event('author:updated', renamed)];
  const post = (last) => after(...history, last).posts[1];

  expect(post(replied(1, old)).lastReplyAuthor).toEqual(renamed);
  expect(post(replied(2, old))).toMatchObject({ likesCount: 2, lastReplyAuthor: renamed });
  expect(post(replied(2, other)).lastReplyAuthor).toEqual(other);
  expect(post(replied(2, null)).lastReplyAuthor).toBeNull();
});

it('keeps the whole text when a newer preview arrives', () => {
  const state = after(whole(1), preview(2));
  expect([state.posts[1].title, state.bodies[1].content]).toEqual(['title 2', 'whole 1']);
});

it('lets no broadcast overwrite what depends on the viewer', () => {
  const mine = { isLiked: true, isWatching: true, readPosition: 4 };
  const state = after(
    whole(1, mine),
    whole(2),
    event('post:counts', counts(5)),
    reply(1, { isLiked: true }),
    reply(2),
  );
  expect(state.posts[1]).toMatchObject(mine);
  expect(state.comments[5]).toMatchObject({ rev: 2, isLiked: true });
});

it('keeps a record’s identity when nothing in it changed', () => {
  const state = after(whole(1), reply(1));
  const again = [whole(1), reply(1), event('post:counts', counts(1))].reduce(merge, state);
  expect(again.posts).toBe(state.posts);
  expect(again.comments).toBe(state.comments);
});
