import { beforeAll, expect, test, vi } from 'vitest';
import { ANALYSER_VERSION } from '@api/content/analyser/version';
import { entryId, PART, SearchEntryModel } from '@api/db/models/search-entry';
import { SearchIndexModel } from '@api/db/models/search-index';
import { SearchTaskModel } from '@api/db/models/search-task';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { profile } from '@api/testing/profile';
import { renewEntries } from './entries';
import { renewIndex } from './job';
import { ABOVE_ALL_IDS } from './progress';
import { readNextTexts } from './texts';

const forum = withForum();
const RUNNING = new AbortController().signal;
const LONG = `<p>${'The drive trips at night. '.repeat(400)}إنذار</p>`;
let admin, alarm, newest;

const entries = (filter = {}) => SearchEntryModel.find(filter).sort({ _id: 1 }).lean();
const outdate = (filter = {}) => SearchEntryModel.updateMany(filter, { keys: ['outdated'] });
const outdated = () => SearchEntryModel.countDocuments({ keys: 'outdated' });
const idsFound = async (text) =>
  (await ok(forum.guest().get(`/api/posts?search=${encodeURIComponent(text)}`))).map(
    ({ id }) => id,
  );
const tasksDone = () => vi.waitUntil(async () => !(await SearchTaskModel.exists({})), 30_000);
const renewed = () =>
  expect
    .poll(() => SearchIndexModel.findOne().lean())
    .toMatchObject({ analyser: ANALYSER_VERSION, stage: 'done' });
const setProgress = (stage, beforeId, dueAt = new Date()) =>
  SearchIndexModel.updateOne({}, { stage, beforeId, dueAt });

beforeAll(async () => {
  admin = await forum.admin();
  alarm = await createPost(admin, { title: 'إنذار', content: LONG, tags: ['VFD', 'کلید'] });
  await createReply(admin, alarm, { content: LONG });
  await ok(admin.delete(`/api/comments/${(await createReply(admin, alarm)).id}`));
  const deleted = await createPost(admin);
  await createReply(admin, deleted);
  await ok(admin.delete(`/api/posts/${deleted.id}`));
  // More than one batch of texts.
  newest = await createPost(admin);
  await Promise.all(Array.from({ length: 210 }, () => createReply(admin, newest)));
  await tasksDone();
});

test('a new forum has nothing to renew', async () => {
  expect(await SearchIndexModel.findOne().lean()).toMatchObject({ stage: 'done' });
  const { operations } = await profile(() => renewIndex(RUNNING));
  expect(operations.filter(({ ns }) => /\.(posts|searchentries)$/.test(ns))).toEqual([]);
});

test.each([
  ['noted no analyser', () => SearchIndexModel.deleteMany({})],
  ['had an older one', () => SearchIndexModel.updateOne({}, { $inc: { analyser: -1 } })],
  ['had a newer one', () => SearchIndexModel.updateOne({}, { $inc: { analyser: 1 } })],
])('a forum that %s ends with the entries that writing makes', async (_kind, age) => {
  const written = await entries();
  await outdate();
  await SearchEntryModel.deleteOne({ _id: written.at(-1)._id });
  const surplus = entryId({ postId: alarm.id, commentId: null }, PART.first + 50);
  await SearchEntryModel.create({ ...written[0], postId: alarm.id, _id: surplus });
  await age();
  await forum.restart();
  await renewed();
  expect(await entries()).toEqual(written);
});

test('it writes only the entries that differ', async () => {
  await outdate({ _id: entryId({ postId: alarm.id, commentId: null }, PART.second) });
  const { operations } = await profile(async () => {
    await setProgress('posts', ABOVE_ALL_IDS);
    await renewIndex(RUNNING);
    await renewed();
  });
  const inserts = operations.filter(({ ns, ninserted }) => ns.endsWith('entries') && ninserted);
  expect(inserts.map(({ ninserted }) => ninserted)).toEqual([1]);
  expect(await outdated()).toBe(0);
});

test('until its turn, a text is found as before; then cached searches find more', async () => {
  const post = await createPost(admin, { title: 'Sample', content: '<p>مضخة</p>' });
  await SearchEntryModel.updateOne(
    { _id: entryId({ postId: post.id, commentId: null }, PART.first) },
    { keys: ['مضخة'], concordance: '\nمضخة\t\t01\t0' },
  );
  expect([await idsFound('مضخة'), await idsFound('مضخه')]).toEqual([[post.id], []]);

  await setProgress('posts', ABOVE_ALL_IDS);
  await renewIndex(RUNNING);
  await renewed();
  const [found] = await ok(forum.guest().get(`/api/posts?search=${encodeURIComponent('مضخه')}`));
  expect(found.match.snippet).toEqual([{ text: 'مضخة', isMatch: true }]);
});

test('it leaves the work to a server that is at it, and goes on where that one died', async () => {
  await outdate({ commentId: null, postId: { $in: [alarm.id, newest.id] } });
  const before = await outdated();
  await setProgress('posts', newest.id, new Date(Date.now() + 600_000));
  await forum.restart();
  await renewIndex(RUNNING);
  expect(await outdated()).toBe(before);

  await SearchIndexModel.updateOne({}, { dueAt: new Date() });
  await Promise.all([renewIndex(RUNNING), renewIndex(RUNNING)]);
  await renewed();
  expect(await SearchEntryModel.distinct('postId', { keys: 'outdated' })).toEqual([newest.id]);
});

test('a server that stops leaves its batch to be done again', async () => {
  await outdate({ commentId: null, postId: newest.id });
  const { texts } = await readNextTexts({ stage: 'posts', beforeId: newest.id + 1 });
  expect([await renewEntries(texts, AbortSignal.abort()), await outdated()]).toEqual([false, 2]);
  expect([await renewEntries(texts, RUNNING), await outdated()]).toEqual([true, 0]);
});

const SAID = { title: 'Sample', content: '<p>The anvil rings.</p>' };
const CHANGED = { content: '<p>The bellows blow.</p>' };

test.each([
  ['a post is edited', ({ post }) => admin.put(post, CHANGED), ['bellows', 'crucible']],
  [
    'a title is edited',
    ({ post }) => admin.put(post, { title: 'Bellows' }),
    ['anvil', 'bellows', 'crucible'],
  ],
  ['a reply is edited', ({ reply }) => admin.put(reply, CHANGED), ['anvil', 'bellows']],
  ['a reply is deleted', ({ reply }) => admin.delete(reply), ['anvil']],
  ['a post is deleted', ({ post }) => admin.delete(post), []],
  ['a post is erased', ({ post }) => admin.delete(`${post}?permanent=true`), []],
])('what it has read does not come back when %s meanwhile', async (_kind, change, words) => {
  const { id } = await createPost(admin, SAID);
  const reply = await createReply(admin, { id }, { content: '<p>The crucible glows.</p>' });
  await outdate({ postId: id });
  const read = async (stage) =>
    (await readNextTexts({ stage, beforeId: ABOVE_ALL_IDS })).texts.filter(
      ({ postId }) => postId === id,
    );
  const earlier = { posts: await read('posts'), replies: await read('replies') };

  await ok(change({ post: `/api/posts/${id}`, reply: `/api/comments/${reply.id}` }));
  await tasksDone();
  for (const [stage, texts] of Object.entries(earlier)) {
    if (!(await renewEntries(texts, RUNNING))) await renewEntries(await read(stage), RUNNING);
  }

  const keys = await SearchEntryModel.distinct('keys', { postId: id, isHidden: false });
  expect(keys).not.toContain('outdated');
  for (const word of ['anvil', 'bellows', 'crucible']) {
    expect([word, (await idsFound(word)).includes(id)]).toEqual([word, words.includes(word)]);
  }
  expect(await checkForum()).toBe(0);
});
