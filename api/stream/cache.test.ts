import { expect, it, vi } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { announce, transaction } from '@api/db/transaction';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { CACHE_SIZE, cachedForAll, cachedSize } from './cache';
import { streamPosition } from './stream';

const forum = withForum();

it('loads once for all readers, until an event reaches its room from any process', async () => {
  const load = vi.fn(() => Promise.resolve({}));
  const read = () => cachedForAll('post:900', 'x', null, load);
  await Promise.all([read(), read(), read()]);
  await transaction([], async (tx) => tx.about({ sectionId: 1 }).push('post:901', 'resync', {}));
  await read();
  expect(load).toHaveBeenCalledTimes(1);

  await announce((tx) => tx.about({ sectionId: 1 }).push('post:900', 'resync', {}));
  await expect.poll(() => read().then(() => load.mock.calls.length)).toBe(2);
});

it('keeps neither a failure nor a value that changed while it was loading', async () => {
  await expect(
    cachedForAll('post:902', 'x', null, () => Promise.reject(new Error('away'))),
  ).rejects.toThrow('away');
  await cachedForAll('post:902', 'x', null, async () => {
    await transaction([], async (tx) => tx.about({ sectionId: 1 }).push('post:902', 'resync', {}));
    return { version: 'old' };
  });
  expect(await cachedForAll('post:902', 'x', null, async () => ({ version: 'new' }))).toEqual({
    version: 'new',
  });
});

it('records each write, and serves nothing cached to a member whose write it has not heard of', async () => {
  const [author, other] = [await forum.member(), await forum.member()];
  const before = streamPosition();
  const { id } = await createPost(author, { title: 'Old' });
  const { wroteAt } = await UserModel.findById(author.user.id);
  expect(wroteAt).toBeGreaterThan(before);
  await expect.poll(streamPosition).toBeGreaterThanOrEqual(wroteAt);
  const title = async (member) =>
    (await ok(member.get(`/api/posts?authorId=${author.user.id}`)))[0].title;
  expect(await title(other)).toBe('Old');

  // What a write on another server looks like here until its event arrives.
  await PostModel.updateOne({ _id: id }, { title: 'New' });
  await UserModel.updateOne({ _id: author.user.id }, { wroteAt: Number.MAX_SAFE_INTEGER });
  expect([await title(author), await title(other)]).toEqual(['New', 'Old']);
});

it('shows nobody another viewer’s state', async () => {
  const [fan, other] = [await forum.member(), await forum.member()];
  const post = await createPost(fan);
  const reply = await createReply(fan, post);
  for (const path of [`posts/${post.id}`, `comments/${reply.id}`])
    await ok(fan.put(`/api/${path}/like`));
  for (const path of [
    '/api/posts?limit=1',
    `/api/posts/${post.id}`,
    `/api/posts/${post.id}/comments`,
  ]) {
    const liked = [];
    for (const client of [fan, other, forum.guest(), fan])
      liked.push([await ok(client.get(path))].flat()[0].isLiked);
    expect(liked).toEqual([true, false, false, true]);
  }
});

it('stays within its size', async () => {
  const text = 'x'.repeat(2 ** 20);
  for (let n = 0; n < 60; n++)
    await cachedForAll('post:903', String(n), null, async () => ({ text }));
  expect(cachedSize()).toBeGreaterThan(CACHE_SIZE / 2);
  expect(cachedSize()).toBeLessThanOrEqual(CACHE_SIZE);
});

it('answers with a value whose size it cannot measure, and does not keep it', async () => {
  const endless = {};
  endless.itself = endless;
  const load = vi.fn(async () => endless);
  expect(await cachedForAll('post:904', 'x', null, load)).toBe(endless);
  await expect
    .poll(() => cachedForAll('post:904', 'x', null, load).then(() => load.mock.calls.length))
    .toBe(2);
});
