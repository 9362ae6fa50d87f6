import { beforeAll, expect, test } from 'vitest';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { SearchTaskModel } from '@api/db/models/search-task';
import { transaction } from '@api/db/transaction';
import { unindexThread } from '@api/features/search-index/indexing';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { profile } from '@api/testing/profile';
import { checkForum } from '../check/actions';

const forum = withForum();
const FILLER = 'Nothing of note happened during this shift. '.repeat(200);
const QUERIES = [
  'gateway admin password hunter',
  'gateway admin password walrus',
  'hunter',
  'hunte',
  'gateway policy',
  '"password hunter"',
  'gateway -hunter',
  'gateway -"password hunter"',
];
let admin, live, untouched;

/** All that a guest can learn by searching. */
async function seen() {
  const paths = QUERIES.flatMap((text) => [
    `/api/posts?search=${text}`,
    `/api/posts/similar?title=${text}`,
  ]);
  const answers = [];
  for (const path of [...paths, `/api/posts/${live.id}/related`]) {
    const { body, headers } = await forum.guest().get(path);
    answers.push([path, headers.get('X-Total-Count'), body.map(({ id, match }) => [id, match])]);
  }
  return answers;
}

const idsFound = async (text) =>
  (await ok(admin.get(`/api/posts?search=${text}`))).map(({ id }) => id);

const settled = () => expect.poll(() => SearchTaskModel.countDocuments()).toBe(0);

beforeAll(async () => {
  admin = await forum.admin();
  live = await createPost(admin, { title: 'Gateway admin password policy' });
  await createPost(admin, { title: 'Which valve is hunted by the gateway policy?' });
  untouched = await seen();
});

const SECRET = 'The gateway admin password hunter works.';
const LATE_SECRET = { content: `<p>${FILLER}${SECRET}</p>` };
const remove = (kind, { id }) => ok(admin.delete(`/api/${kind}/${id}`));

test.each([
  ['a deleted post', async () => remove('posts', await createPost(admin, { title: SECRET }))],
  [
    'the end of a long deleted post',
    async () => remove('posts', await createPost(admin, LATE_SECRET)),
  ],
  [
    'a reply to a deleted post',
    async () => {
      const post = await createPost(admin);
      await createReply(admin, post, LATE_SECRET);
      await remove('posts', post);
    },
  ],
  [
    'a long deleted reply',
    async () => remove('comments', await createReply(admin, live, LATE_SECRET)),
  ],
  [
    'what was edited out of a long text',
    async () => {
      await ok(admin.put(`/api/posts/${live.id}`, LATE_SECRET));
      await ok(admin.put(`/api/posts/${live.id}`, { content: live.content }));
    },
  ],
])('%s has no effect on any result, at once or later', async (_kind, hide) => {
  await hide();
  expect(await seen()).toEqual(untouched);
  await settled();
  expect(await seen()).toEqual(untouched);
  expect(await SearchEntryModel.exists({ keys: 'hunter', isHidden: false })).toBeNull();
});

test('nor has it while the task that hides it is held up', async () => {
  const [post, reply] = [
    await createPost(admin, LATE_SECRET),
    await createReply(admin, live, LATE_SECRET),
  ];
  const entries = await SearchEntryModel.find({
    $or: [{ postId: post.id }, { commentId: reply.id, keys: 'hunter' }],
  }).lean();
  await remove('posts', post);
  await remove('comments', reply);
  await settled();
  // As a server that died just after the two deletions would have left it.
  const held = { nextPart: 3, turn: 'dead', dueAt: new Date(Date.now() + 600_000) };
  await transaction([], async (tx) => {
    await SearchEntryModel.deleteMany({ postId: post.id });
    await SearchEntryModel.insertMany(entries);
    await SearchTaskModel.insertMany([
      {
        _id: `thread ${post.id}`,
        postId: post.id,
        sectionId: post.sectionId,
        kind: 'hide',
        ...held,
      },
      { _id: `reply ${reply.id}`, postId: live.id, commentId: reply.id, kind: 'passages', ...held },
    ]);
    tx.touch('job:search', 'subjects');
  });
  expect(await seen()).toEqual(untouched);
  expect(await checkForum()).toBe(0);

  await SearchTaskModel.updateMany({}, { dueAt: new Date() });
  await settled();
  expect(await SearchEntryModel.exists({ keys: 'hunter', isHidden: false })).toBeNull();
});

test('edits, deletions and restores that overtake each other leave the index right', async () => {
  const post = await createPost(admin);
  const path = `/api/posts/${post.id}`;
  const words = ['anvil', 'bellows', 'crucible', 'dynamo'];
  await Promise.all(
    words.map(async (word, n) => {
      await admin.put(path, { content: `<p>${FILLER.repeat(n + 1)}${word}</p>` });
      await admin.delete(path);
      await admin.post(`${path}/restore`);
    }),
  );
  await settled();
  const { content } = await ok(admin.get(path));
  for (const word of words)
    expect(await idsFound(word)).toEqual(content.includes(word) ? [post.id] : []);

  await ok(admin.delete(`${path}?permanent=true`));
  expect(await SearchEntryModel.countDocuments({ postId: post.id })).toBe(0);
  expect(await checkForum()).toBe(0);
});

test('a large thread is deleted and restored with no key rewritten, and erased in one pass', async () => {
  const post = await createPost(admin, { content: `<p>${FILLER.repeat(20)}</p>` });
  await createReply(admin, post, LATE_SECRET);
  const path = `/api/posts/${post.id}`;
  const { operations } = await profile(async () => {
    await remove('posts', post);
    expect(await seen()).toEqual(untouched);
    await ok(admin.post(`${path}/restore`));
    expect(await idsFound('hunter')).toContain(post.id);
    await ok(admin.delete(`${path}?permanent=true`));
  });
  const onEntries = operations.filter(({ ns }) => ns.endsWith('.searchentries'));
  expect(onEntries.filter(({ op }) => op === 'update')).toEqual([]);
  expect(onEntries.filter(({ op }) => op === 'remove')).toHaveLength(1);
  expect(await SearchEntryModel.countDocuments({ postId: post.id })).toBe(0);
  expect(await SearchTaskModel.countDocuments()).toBe(0);
});

test('an erasure that is cut short has no effect on any result, and the job ends it', async () => {
  const post = await createPost(admin, LATE_SECRET);
  const entries = await SearchEntryModel.find({ postId: post.id }).lean();
  await ok(admin.delete(`/api/posts/${post.id}?permanent=true`));
  await transaction([], async (tx) => {
    await SearchEntryModel.insertMany(entries);
    await unindexThread(tx, post.id);
    await SearchTaskModel.updateMany({}, { dueAt: new Date(Date.now() + 600_000) });
    tx.touch('subjects');
  });
  expect(await seen()).toEqual(untouched);
  expect(await checkForum()).toBe(0);

  await SearchTaskModel.updateMany({}, { dueAt: new Date() });
  await settled();
  expect(await SearchEntryModel.countDocuments({ postId: post.id })).toBe(0);
});
