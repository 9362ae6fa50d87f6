import { beforeAll, expect, it } from 'vitest';
import { noteSolvers } from '@api/db/migrations/005-solvers';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();

let admin, privateId;

beforeAll(async () => {
  admin = await forum.admin();
  privateId = (await createPrivateSection(admin)).section.id;
  await ok(admin.put('/api/settings', { flagsToHide: 1 }));
});

/** The helper has written two replies to a question, and the first is its solution. */
async function scene() {
  const member = () => forum.member(undefined, { isEstablished: true });
  const [asker, helper, other] = [await member(), await member(), await member()];
  const section = await ok(admin.post('/api/sections', { name: `Line ${helper.user.id}` }));
  const post = await createPost(asker, { isQuestion: true, sectionId: section.id });
  const [reply, second] = [await createReply(helper, post), await createReply(helper, post)];
  await ok(asker.post(`/api/comments/${reply.id}/solution`));
  const paths = {
    path: `/api/posts/${post.id}`,
    replyPath: `/api/comments/${reply.id}`,
    sectionPath: `/api/sections/${section.id}`,
  };
  return { asker, helper, other, section, post, reply, second, ...paths };
}

/** A guest's view of a member's replies and solutions, which every route must agree on. */
async function standingOf({ user: { id, username } }) {
  const guest = forum.guest();
  const { repliesCount, solutionsCount } = await ok(guest.get(`/api/users/${id}`));
  const [listed] = await ok(guest.get(`/api/users?search=${username}`));
  expect(listed).toMatchObject({ id, repliesCount, solutionsCount });
  expect(await ok(guest.get(`/api/solvers/counts?ids=${id}`))).toEqual([{ id, solutionsCount }]);
  for (const [query, count] of Object.entries({
    '': repliesCount,
    'accepted=true': solutionsCount,
  })) {
    const { body, headers } = await guest.get(`/api/users/${id}/comments?${query}`);
    expect([body.length, Number(headers.get('x-total-count'))]).toEqual([count, count]);
  }
  return [repliesCount, solutionsCount];
}

const accept = (s, { id }) => s.asker.post(`/api/comments/${id}/solution`);
const acceptFrom = (who) => async (s) => accept(s, await createReply(s[who], s.post));
const flag = (path) => (s) => s.other.post(`${s[path]}/flag`, { reason: 'Spam' });
const setReaders = (readGroupIds) => (s) =>
  admin.put(s.sectionPath, { name: s.section.name, readGroupIds });
const purge = (who) => (s) => admin.put(`/api/users/${s[who].user.id}/ban`, { purge: true });

/** Each step, and the helper's replies and solutions after it. */
const STORIES = {
  'unmarking and marking': [
    [(s) => s.asker.delete(`${s.replyPath}/solution`), 2, 0],
    [(s) => accept(s, s.reply), 2, 1],
  ],
  'moving the mark': [
    [(s) => accept(s, s.second), 2, 1],
    [acceptFrom('other'), 2, 0],
    [acceptFrom('helper'), 3, 1],
  ],
  'replying again': [[(s) => s.helper.post(`${s.path}/comments`, { content: 'More' }), 3, 1]],
  'deleting replies': [
    [(s) => s.helper.delete(`/api/comments/${s.second.id}`), 1, 1],
    [(s) => s.helper.delete(s.replyPath), 0, 0],
  ],
  'erasing the reply': [[(s) => admin.delete(`${s.replyPath}?permanent=true`), 1, 0]],
  'holding and approving the reply': [
    [flag('replyPath'), 1, 0],
    [(s) => admin.post(`${s.replyPath}/approve`, {}), 2, 1],
  ],
  'deleting, restoring and erasing the thread': [
    [(s) => admin.delete(s.path), 0, 0],
    [(s) => admin.post(`${s.path}/restore`), 2, 1],
    [(s) => admin.delete(`${s.path}?permanent=true`), 0, 0],
  ],
  'holding and approving the thread': [
    [flag('path'), 0, 0],
    [(s) => admin.post(`${s.path}/approve`, {}), 2, 1],
  ],
  'moving to a private section and back': [
    [(s) => admin.put(s.path, { sectionId: privateId }), 0, 0],
    [(s) => admin.put(s.path, { sectionId: SECTION.scripting }), 2, 1],
  ],
  'its section turning private and public': [
    [setReaders([]), 0, 0],
    [setReaders(null), 2, 1],
  ],
  'deleting its section into a private one': [
    [(s) => admin.delete(`${s.sectionPath}?moveTo=${privateId}`), 0, 0],
  ],
  'deleting its private section into a public one': [
    [setReaders([]), 0, 0],
    [(s) => admin.delete(`${s.sectionPath}?moveTo=${SECTION.scripting}`), 2, 1],
  ],
  'becoming a plain post': [
    [(s) => s.asker.put(s.path, { isQuestion: false }), 2, 0],
    [(s) => s.asker.put(s.path, { isQuestion: true }), 2, 0],
  ],
  'purging the asker': [[purge('asker'), 0, 0]],
};

it.each(Object.entries(STORIES))('stays exact through %s', async (_name, steps) => {
  const s = await scene();
  expect(await standingOf(s.helper)).toEqual([2, 1]);
  for (const [step, ...expected] of steps) {
    await ok(step(s));
    expect(await standingOf(s.helper)).toEqual(expected);
  }
});

it('counts nothing of a purged member', async () => {
  const s = await scene();
  const profile = () => ok(admin.get(`/api/users/${s.helper.user.id}`));
  expect(await profile()).toMatchObject({ repliesCount: 2, solutionsCount: 1 });
  await ok(purge('helper')(s));
  expect(await profile()).toMatchObject({ repliesCount: 0, solutionsCount: 0 });
});

it('does not count solving your own question', async () => {
  const s = await scene();
  await ok(acceptFrom('asker')(s));
  expect(await standingOf(s.asker)).toEqual([1, 0]);
  expect(await standingOf(s.helper)).toEqual([2, 0]);
});

it('sends a new count to every page, whichever thread it shows', async () => {
  const s = await scene();
  const watcher = await watch(forum.guest());
  const hears = ({ user }, count) =>
    watcher.next('solutions:count', (each) => each.id === user.id && each.solutionsCount === count);
  await ok(acceptFrom('other')(s));
  await Promise.all([hears(s.other, 1), hears(s.helper, 0)]);
  await ok(admin.put(s.path, { sectionId: privateId }));
  await hears(s.other, 0);
});

it('has the migration and `check` find the same solvers', async () => {
  const [solved, ownSolved] = [await scene(), await scene()];
  await ok(acceptFrom('asker')(ownSolved));
  const stored = () => PostModel.find({}, 'solverId solvedAt isReminded').sort('_id').lean();
  const expected = await stored();
  expect(await checkForum()).toBe(0);

  await PostModel.collection.updateMany(
    {},
    { $unset: { solverId: 1, solvedAt: 1, isReminded: 1 } },
  );
  await CommentModel.collection.createIndex({ authorId: 1, isHidden: 1 });
  await noteSolvers();
  await noteSolvers();
  expect(await stored()).toEqual(expected);
  expect(await CommentModel.collection.indexExists('authorId_1_isHidden_1')).toBe(false);

  await PostModel.updateOne({ _id: solved.post.id }, { solverId: null, solvedAt: new Date(0) });
  expect(await checkForum({ repair: true })).toBe(2);
  expect(await stored()).toEqual(expected);
});
