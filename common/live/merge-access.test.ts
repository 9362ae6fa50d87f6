import { expect, it } from 'vitest';
import { merge } from './merge';
import { EMPTY_STATE, isPostDeleted, isPostGone } from './state';

const event = (name, payload) => ({ name, payload });
const post = (id, sectionId, rev = 1) =>
  event('post:updated', { id, sectionId, rev, content: 'Text', isTruncated: false });
const reply = (id, postId) => event('comment:updated', { id, postId, rev: 1 });
const notice = (id, postId) => event('notification:created', { id, postId, isRead: false });
const lose = (lostSectionIds, lostPostIds = []) =>
  event('access:changed', { lostSectionIds, lostPostIds });
const after = (...events) => events.reduce(merge, EMPTY_STATE);
const idsIn = (records) => Object.keys(records).map(Number);

const TWO_THREADS = [post(1, 10), post(2, 20), reply(5, 1), reply(6, 2)];

it('forgets a lost section with its threads, and keeps the rest', () => {
  const tree = event('sections:changed', [{ id: 10, subsections: [{ id: 20 }] }]);
  const state = after(tree, ...TWO_THREADS, lose([20]));
  expect([state.posts, state.bodies, state.comments].map(idsIn)).toEqual([[1], [1], [5]]);
  expect(state.sections).toEqual([{ id: 10, subsections: [] }]);
  expect([isPostGone(state, 2), isPostGone(state, 3)]).toEqual([true, false]);
});

it('takes a lost thread back unchanged', () => {
  const state = after(...TWO_THREADS, lose([20]), post(2, 20), reply(6, 2), lose([30]));
  expect([state.posts, state.comments, state.lostPosts].map(idsIn)).toEqual([[1, 2], [5, 6], []]);
});

it('tells a thread that was moved out of sight from a deleted one', () => {
  const deleted = [
    ...TWO_THREADS,
    notice(7, 1),
    notice(8, 2),
    event('post:deleted', { id: 2, rev: 2 }),
  ];
  expect(isPostDeleted(after(...deleted), 2)).toBe(true);
  const moved = after(...deleted, lose([], [2]));
  expect(isPostDeleted(moved, 2)).toBe(false);
  expect([moved.comments, moved.notifications].map(idsIn)).toEqual([[5], [7]]);
});
