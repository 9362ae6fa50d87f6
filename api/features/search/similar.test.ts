import { beforeAll, expect, test } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();
let author, closest, close;

const titlesOf = async (client, path) => (await ok(client.get(path))).map((post) => post.title);
const similar = (title) => `/api/posts/similar?title=${encodeURIComponent(title)}`;

beforeAll(async () => {
  author = await forum.member();
  closest = await createPost(author, { title: 'Modbus timeouts on a radio link' });
  close = await createPost(author, { title: 'Choosing a radio for a lift station' });
  for (let count = 0; count < 11; count++) await createPost(author, { title: `Trend ${count}` });
  const deleted = await createPost(author, { title: 'Modbus timeout over radio' });
  await ok(author.delete(`/api/posts/${deleted.id}`));
});

test('anyone gets the threads that share words with a title, best first', async () => {
  for (const client of [forum.guest(), author, await forum.admin()]) {
    const titles = await titlesOf(client, similar('Why does "Modbus" time out over my radios?'));
    expect(titles).toEqual([closest.title, close.title]);
  }
});

test('at most ten, and none for a title that says nothing', async () => {
  expect(await titlesOf(author, similar('trend'))).toHaveLength(10);
  expect(await titlesOf(author, `${similar('trend')}&limit=3`)).toHaveLength(3);
  expect(await titlesOf(author, similar('?'))).toEqual([]);
  expect(await titlesOf(author, similar(''))).toEqual([]);
});

test('a thread’s related ones do not include itself', async () => {
  expect(await titlesOf(forum.guest(), `/api/posts/${closest.id}/related`)).toEqual([close.title]);
});

test('related threads follow a new post and its deletion', async () => {
  const path = `/api/posts/${closest.id}/related`;
  const twin = await createPost(author, { title: `${closest.title}, again` });
  expect(await titlesOf(author, path)).toContain(twin.title);
  await ok(author.delete(`/api/posts/${twin.id}`));
  expect(await titlesOf(author, path)).toEqual([close.title]);
});

test.each([
  [similar('a'.repeat(1001)), 400],
  [`${similar('trend')}&limit=11`, 400],
  ['/api/posts/x/related', 400],
  ['/api/posts/999/related', 404],
])('refuses bad input %#', async (path, status) => {
  expect((await author.get(path)).status).toBe(status);
});

test('a private forum answers members only', async () => {
  await forum.restart({ privateForum: true });
  for (const path of [similar('radio'), `/api/posts/${closest.id}/related`]) {
    expect((await forum.guest().get(path)).status).toBe(401);
    expect((await author.get(path)).status).toBe(200);
  }
});
