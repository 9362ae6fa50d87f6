import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { TALLIES_KEY } from '@api/db/keys';
import { PostModel } from '@api/db/models/post';
import * as queue from '@api/db/queue';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';
import { checkForum } from '../check/actions';

const forum = withForum();
let asker, other, moderator, admin;
beforeAll(async () => {
  [asker, other] = [await forum.member(), await forum.member()];
  [moderator, admin] = [await forum.moderator(), await forum.admin()];
});
afterAll(async () => expect(await checkForum()).toBe(0));

const ask = (input) => createPost(asker, { isQuestion: true, ...input });
const pathOf = ({ id }) => `/api/posts/${id}`;
const close = (post, { id }, by = asker) => by.put(`${pathOf(post)}/duplicate`, { ofId: id });
const reopen = (post, by = asker) => by.delete(`${pathOf(post)}/duplicate`);
const read = (post, by = other) => ok(by.get(pathOf(post)));
const originalOf = async (post, by = other) =>
  (await ok(by.get(`${pathOf(post)}/duplicate`))).original;
const idsAt = async (query) => (await ok(other.get(`/api/posts${query}`))).map(({ id }) => id);
const pageAt = async (path) => (await fetch(forum.url + path)).text();

async function unanswered() {
  const { body, headers } = await other.get('/api/posts?unanswered=true&limit=100');
  expect(headers.get('x-total-count')).toBe(String(body.length));
  return body.map(({ id }) => id);
}

async function solve(post) {
  const reply = await createReply(other, post);
  await ok(asker.post(`/api/comments/${reply.id}/solution`));
  return reply;
}

it('points to the original and its solution, takes no replies, and can be undone', async () => {
  const [original, post] = [await ask(), await ask()];
  const solution = await solve(original);
  const closed = { isDuplicate: true, duplicateOfId: original.id, isQuestion: true };
  expect(await ok(close(post, original))).toMatchObject(closed);
  expect(await ok(forum.guest().get('/api/posts?sortBy=newest&limit=1'))).toMatchObject([closed]);
  expect(await ok(asker.put(pathOf(post), { title: 'Edited' }))).toMatchObject(closed);
  expect(await originalOf(post)).toMatchObject({ id: original.id, solution: { id: solution.id } });
  expect(await ok(other.get(`${pathOf(original)}/backlinks`))).toMatchObject([{ id: post.id }]);
  expect(await unanswered()).not.toContain(post.id);
  expect(await admin.post(`${pathOf(post)}/comments`, { content: 'More' })).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('duplicate') },
  });

  expect(await ok(reopen(post))).toMatchObject({ isDuplicate: false, duplicateOfId: null });
  expect(await originalOf(post)).toBeNull();
  expect(await unanswered()).toContain(post.id);
  await createReply(other, post);
});

it('stays out of Unanswered whatever becomes of its own solution', async () => {
  const [original, post] = [await ask(), await ask()];
  const solution = await solve(post);
  expect(await ok(close(post, original))).toMatchObject({ hasAcceptedAnswer: true });
  await ok(other.delete(`/api/comments/${solution.id}`));
  expect(await unanswered()).not.toContain(post.id);
  for (const isQuestion of [false, true]) await ok(asker.put(pathOf(post), { isQuestion }));
  expect(await unanswered()).not.toContain(post.id);
});

it('is for the asker and staff, whose closing is logged and told to the asker', async () => {
  const [original, post] = [await ask(), await ask()];
  const told = async () =>
    (await ok(asker.get('/api/notifications'))).filter(({ postId }) => postId === post.id);
  expect((await close(post, original, other)).status).toBe(403);
  await ok(close(post, original, moderator));
  await ok(close(post, original, moderator));
  expect(await told()).toMatchObject([{ type: 'staff_duplicate' }]);
  expect((await reopen(post, other)).status).toBe(403);
  await ok(reopen(post, moderator));
  expect(await told()).toEqual([]);
  const log = (await ok(admin.get('/api/admin/log'))).filter(({ postId }) => postId === post.id);
  expect(log.map(({ action }) => action)).toEqual(['post.reopen', 'post.duplicate']);
});

describe('chains and loops', () => {
  it('leads all to the last original, and refuses to turn back', async () => {
    const [a, b, c, d] = [await ask(), await ask(), await ask(), await ask()];
    await ok(close(a, b));
    expect(await read(a)).toMatchObject({ duplicateOfId: b.id });
    await ok(close(b, c));
    await ok(close(d, a));
    for (const post of [a, b, d]) expect(await read(post)).toMatchObject({ duplicateOfId: c.id });
    for (const named of [a, c]) expect((await close(c, named)).status).toBe(400);
  });

  it('makes none when several servers are asked at once', async () => {
    const [a, b, c] = [await ask(), await ask(), await ask()];
    // Between servers no queue keeps the transactions apart.
    const { inTurn } = queue;
    const unqueued = vi
      .spyOn(queue, 'inTurn')
      .mockImplementation((keys, work) => inTurn(keys.includes(TALLIES_KEY) ? [] : keys, work));
    const answers = await Promise.all([close(a, b), close(b, c), close(c, a)]);
    expect(unqueued).toHaveBeenCalledWith(expect.arrayContaining([TALLIES_KEY]), expect.anything());
    unqueued.mockRestore();

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 400]);
    const posts = await Promise.all([a, b, c].map((post) => read(post)));
    const { id } = posts.find(({ isDuplicate }) => !isDuplicate);
    expect(posts.map((post) => post.duplicateOfId ?? post.id)).toEqual([id, id, id]);
  });

  it('has `check` find and mend one that was stored', async () => {
    const [a, b] = [await ask(), await ask()];
    await ok(close(a, b));
    await PostModel.updateOne({ _id: b.id }, { duplicateOfId: a.id });
    expect(await checkForum({ repair: true })).toBeGreaterThan(0);
    expect(await checkForum()).toBe(0);
  });
});

describe('an original that not everyone can read', () => {
  it('is refused, in the words for one that does not exist', async () => {
    const { section } = await createPrivateSection(admin);
    const [post, secret] = [await ask(), await createPost(admin, { sectionId: section.id })];
    expect((await close(post, secret)).body).toEqual((await close(post, { id: 999_999 })).body);
    expect((await close(post, secret, admin)).body.message).toContain('cannot read that one');
    await ok(close(secret, post, admin));
  });

  it('is named only to its readers once it has moved, and to none while it is deleted', async () => {
    const { section } = await createPrivateSection(admin);
    const [original, post] = [await ask(), await ask()];
    await ok(close(post, original));
    async function expectNamed(reader, id) {
      expect(await read(post, reader)).toMatchObject({ isDuplicate: true, duplicateOfId: id });
      const [listed] = await ok(reader.get('/api/posts?sortBy=newest&limit=1'));
      expect([listed.duplicateOfId, (await originalOf(post, reader))?.id ?? null]).toEqual([
        id,
        id,
      ]);
    }
    await expectNamed(asker, original.id);

    await ok(admin.put(pathOf(original), { sectionId: section.id }));
    await expectNamed(admin, original.id);
    await expectNamed(asker, null);
    expect(await pageAt(`/posts/${post.id}`)).not.toContain(`/posts/${original.id}"`);
    await ok(admin.delete(pathOf(original)));
    await expectNamed(admin, null);
    await ok(admin.post(`${pathOf(original)}/restore`));
    await expectNamed(admin, original.id);
  });

  it('reopens its duplicates when it is erased', async () => {
    const [original, post, deleted] = [await ask(), await ask(), await ask()];
    for (const each of [post, deleted]) await ok(close(each, original));
    await ok(asker.delete(pathOf(deleted)));
    await ok(admin.delete(`${pathOf(original)}?permanent=true`));
    await ok(admin.post(`${pathOf(deleted)}/restore`));
    expect(await unanswered()).toEqual(expect.arrayContaining([post.id, deleted.id]));
  });
});

describe('searchers', () => {
  let original, post;
  beforeAll(async () => {
    original = await ask({ title: 'Historian gateway backlog', sectionId: SECTION.inTouch });
    post = await ask({ title: 'Quarantine fills the gateway' });
    await createReply(other, post, { content: '<p>Look at the turbidity tag.</p>' });
    await ok(close(post, original));
  });

  it('find the original by the words of its duplicate, and only once', async () => {
    const duplicate = { id: post.id, title: post.title };
    expect(await ok(other.get('/api/posts?search=turbidity'))).toMatchObject([
      { id: original.id, match: { commentId: null, duplicate } },
    ]);
    const { body, headers } = await other.get('/api/posts?search=gateway');
    expect([body.length, headers.get('x-total-count')]).toEqual([1, '1']);
    expect(await idsAt('/similar?title=quarantine+fills')).toEqual([original.id]);
    expect(await idsAt(`/${original.id}/related`)).not.toContain(original.id);
  });

  it('find the duplicate itself where a filter or an order has no place for the original', async () => {
    expect(await idsAt(`?search=quarantine&sectionId=${post.sectionId}`)).toEqual([post.id]);
    expect(await idsAt('?search=quarantine&sortBy=newest')).toEqual([post.id]);
  });

  it('are sent to the original by the canonical link and the sitemap', async () => {
    const address = ({ id }) => `${forum.url}/posts/${id}`;
    expect(await pageAt(`/posts/${post.id}`)).toContain(
      `rel="canonical" href="${address(original)}"`,
    );
    const sitemap = await pageAt('/sitemap.xml');
    expect(sitemap).toContain(`${address(original)}<`);
    expect(sitemap).not.toContain(`${address(post)}<`);
  });
});
