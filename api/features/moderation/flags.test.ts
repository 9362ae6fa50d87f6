import { beforeAll, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, author, reader;

beforeAll(async () => {
  [admin] = await signedInMembers(forum, 1, { isAdmin: true });
  [author, reader] = await signedInMembers(forum, 2);
});

const flag = (kind, { id }, reason = 'Spam') => reader.post(`/api/${kind}/${id}/flag`, { reason });
const flagsIn = async (post) =>
  (await ok(admin.get('/api/flags'))).filter(({ postId }) => postId === post.id);

it('queues flags live, with who wrote what', async () => {
  const post = await createPost(author, { title: 'PV<SP' });
  const reply = await createReply(admin, post, { content: '<p>a &lt; 5</p><p>again</p>' });
  const queue = await watch(admin, ['admin']);

  expect((await flag('posts', post, '<b>Spam</b>')).status).toBe(201);
  await queue.next('admin:changed', ({ list }) => list === 'flags');
  await ok(flag('comments', reply));

  const reporter = { id: reader.user.id };
  expect((await flagsIn(post)).toReversed()).toMatchObject([
    {
      commentId: reply.id,
      reporter,
      author: { id: admin.user.id },
      postTitle: 'PV<SP',
      excerpt: 'a < 5 again',
    },
    { commentId: null, reporter, author: { id: author.user.id }, reason: '<b>Spam</b>' },
  ]);
});

it('keeps one flag for each member, with their last reason', async () => {
  const post = await createPost(author);
  await Promise.all([1, 2, 3].map(() => ok(flag('posts', post))));
  await ok(flag('posts', post, 'A password'));
  expect(await flagsIn(post)).toMatchObject([{ reason: 'A password' }]);
});

it('dismisses a flag once, and leaves the post', async () => {
  const post = await createPost(author);
  const { id } = await ok(flag('posts', post));
  expect((await admin.delete(`/api/flags/${id}`)).status).toBe(204);
  expect((await admin.delete(`/api/flags/${id}`)).status).toBe(404);
  expect(await flagsIn(post)).toEqual([]);
  expect((await reader.get(`/api/posts/${post.id}`)).status).toBe(200);
});

it('drops flags with what they point to, and takes no new ones there', async () => {
  const post = await createPost(author);
  const [first, second] = [await createReply(author, post), await createReply(author, post)];
  await Promise.all(
    [flag('posts', post), flag('comments', first), flag('comments', second)].map(ok),
  );

  await ok(author.delete(`/api/comments/${first.id}`));
  expect(await flagsIn(post)).toHaveLength(2);
  expect((await flag('comments', first)).status).toBe(404);

  await ok(author.delete(`/api/posts/${post.id}`));
  expect(await flagsIn(post)).toEqual([]);
  expect((await flag('posts', post)).status).toBe(404);
  expect((await flag('comments', second)).status).toBe(404);
});

it.each([[null], [' '], [5], ['x'.repeat(1001)]])('refuses a bad reason (%#)', async (reason) => {
  const { status, body } = await flag('posts', await createPost(author), reason);
  expect([status, Object.keys(body.errors)]).toEqual([400, ['reason']]);
});

it.each(['posts', 'comments'])('lets no guest flag %s', async (kind) => {
  expect((await forum.guest().post(`/api/${kind}/1/flag`, { reason: 'Spam' })).status).toBe(401);
});
