import { beforeAll, expect, it } from 'vitest';
import { LIMITS } from '@common/limits';
import { noteThreadLinks } from '@api/db/migrations/004-thread-links';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';
import { profile } from '@api/testing/profile';
import { watch } from '@api/testing/watcher';
import { importForum } from '../import/actions';
import { openStackExchangeDump } from '../import/stackexchange/reader';
import { tableXml, writeDump } from '../import/testing';

const forum = withForum();
let member, admin;
beforeAll(async () => {
  [member, admin] = [await forum.member(), await forum.admin()];
});

const linkTo = ({ id }) => ({ content: `<p>See ${forum.url}/posts/${id}.</p>` });
const NO_LINK = { content: '<p>Never mind.</p>' };
const backlinksOf = async ({ id }, reader = forum.guest()) =>
  (await ok(reader.get(`/api/posts/${id}/backlinks`))).map((each) => [each.id, each.commentId]);

it('tells the titles and states of the threads that can be read', async () => {
  const { section } = await createPrivateSection(admin);
  const [open, deleted] = [
    await createPost(member, { isQuestion: true }),
    await createPost(member),
  ];
  const secret = await createPost(admin, { sectionId: section.id });
  await ok(admin.put(`/api/posts/${open.id}/lock`));
  await ok(member.delete(`/api/posts/${deleted.id}`));

  const ids = [open.id, deleted.id, secret.id, open.id, 999_999];
  expect(await ok(member.get(`/api/posts/headings?ids=${ids}`))).toEqual([
    {
      id: open.id,
      title: open.title,
      sectionId: open.sectionId,
      isQuestion: true,
      hasAcceptedAnswer: false,
      isLocked: true,
      isDuplicate: false,
    },
  ]);
  for (const bad of ['', '1,x', Array(101).fill(1)])
    expect((await member.get(`/api/posts/headings?ids=${bad}`)).status).toBe(400);
});

it('lists each linking thread once, through edits, deletions and erasures', async () => {
  const target = await createPost(member);
  await createReply(member, target, linkTo(target));
  const [byPost, byReply] = [await createPost(member, linkTo(target)), await createPost(member)];
  const first = await createReply(member, byReply, linkTo(target));
  const second = await createReply(member, byReply, linkTo(target));
  expect(await backlinksOf(target)).toEqual([
    [byReply.id, first.id],
    [byPost.id, null],
  ]);

  await ok(member.put(`/api/posts/${byPost.id}`, NO_LINK));
  await ok(member.delete(`/api/comments/${first.id}`));
  expect(await backlinksOf(target)).toEqual([[byReply.id, second.id]]);
  await ok(member.delete(`/api/posts/${byReply.id}`));
  expect(await backlinksOf(target)).toEqual([]);
  await ok(admin.post(`/api/posts/${byReply.id}/restore`));
  expect(await backlinksOf(target)).toEqual([[byReply.id, second.id]]);
  await ok(admin.delete(`/api/comments/${second.id}?permanent=true`));
  expect(await backlinksOf(target)).toEqual([]);
});

it('shows a link only to those who read both threads, also after a move', async () => {
  const { section } = await createPrivateSection(admin);
  const target = await createPost(member);
  const source = await createPost(admin, { sectionId: section.id });
  const reply = await createReply(admin, source, linkTo(target));
  expect(await backlinksOf(target, admin)).toEqual([[source.id, reply.id]]);
  expect(await backlinksOf(target, member)).toEqual([]);

  await ok(admin.put(`/api/posts/${source.id}`, { sectionId: SECTION.inTouch }));
  expect(await backlinksOf(target, member)).toEqual([[source.id, reply.id]]);
  await ok(admin.put(`/api/posts/${target.id}`, { sectionId: section.id }));
  expect((await member.get(`/api/posts/${target.id}/backlinks`)).status).toBe(404);
});

it('does not tell someone who waits in a private thread’s room that it exists', async () => {
  const { section } = await createPrivateSection(admin);
  const [secret, open] = [
    await createPost(admin, { sectionId: section.id }),
    await createPost(member),
  ];
  const rooms = [`post:${secret.id}`, `post:${open.id}`];
  const [outsider, insider] = [await watch(member, rooms), await watch(admin, rooms)];
  await createReply(member, open, linkTo(secret));
  await insider.next('links:changed', ({ postId }) => postId === secret.id);
  await ok(admin.post(`/api/posts/${open.id}/typing`));
  await outsider.next('typing');
  expect(outsider.received('links:changed')).toEqual([]);
});

it('shows nothing of held writing until it is approved', async () => {
  const [target, thread] = [await createPost(member), await createPost(member)];
  const newcomer = await forum.member();
  await ok(admin.put('/api/settings', { newcomerReview: 'all' }));
  const post = await createPost(newcomer, linkTo(target));
  const reply = await createReply(newcomer, thread, linkTo(target));
  await ok(admin.put('/api/settings', { newcomerReview: 'off' }));
  expect(await backlinksOf(target)).toEqual([]);
  expect(await ok(member.get(`/api/posts/headings?ids=${post.id}`))).toEqual([]);
  expect((await admin.put(`/api/posts/${thread.id}/duplicate`, { ofId: post.id })).status).toBe(
    400,
  );

  await ok(admin.post(`/api/posts/${post.id}/approve`));
  await ok(admin.post(`/api/comments/${reply.id}/approve`));
  expect(await backlinksOf(target)).toEqual([
    [post.id, null],
    [thread.id, reply.id],
  ]);
});

it('lists the newest of very many by index, and hidden ones take no place among them', async () => {
  const target = await createPost(member);
  const { id } = await createPost(member, linkTo(target));
  const stored = await PostModel.findById(id).lean();
  const copies = Array.from({ length: 3 * LIMITS.backlinks }, (_, at) => ({
    ...stored,
    _id: 500_000 + at,
    isHidden: at % 2 === 1,
  }));
  await PostModel.insertMany(copies, { lean: true });

  const { result, operations } = await profile(() => backlinksOf(target));
  const shown = copies.filter(({ isHidden }) => !isHidden).reverse();
  expect(result).toEqual(shown.slice(0, LIMITS.backlinks).map(({ _id }) => [_id, null]));
  const plans = operations
    .filter(({ command }) => command.aggregate)
    .map(({ planSummary }) => planSummary);
  expect(plans.filter((plan) => plan.includes('IXSCAN { linkedPostIds: 1 }'))).toHaveLength(2);
});

it('finds the links in what was written before the upgrade', async () => {
  const target = await createPost(member);
  const [post, thread] = [await createPost(member, linkTo(target)), await createPost(member)];
  const reply = await createReply(member, thread, linkTo(target));
  for (const model of [PostModel, CommentModel]) {
    await model.updateMany({}, { linkedPostIds: [] });
    await noteThreadLinks(model.collection.name);
  }
  expect(await backlinksOf(target)).toEqual([
    [thread.id, reply.id],
    [post.id, null],
  ]);
});

it('finds the links in what is imported', async () => {
  const target = await createPost(member);
  const row = { Id: 1, PostTypeId: 1, Title: 'Imported', CreationDate: '2020-01-01T12:00:00.000' };
  const posts = tableXml('posts', [{ ...row, Body: linkTo(target).content }]);
  await importForum(await openStackExchangeDump(await writeDump({ 'Posts.xml': posts })), {
    sectionName: 'Archive',
    startProgress: () => ({ advance() {}, finish() {} }),
  });
  expect(await ok(member.get(`/api/posts/${target.id}/backlinks`))).toMatchObject([
    { title: 'Imported' },
  ]);
});
