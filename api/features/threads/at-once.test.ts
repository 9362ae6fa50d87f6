import { expect, it } from 'vitest';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';

const forum = withForum();

const send = (member, { id }, fields = {}, headers = {}) =>
  member.post(`/api/posts/${id}/comments`, { content: '<p>Fuse F3</p>', ...fields }, headers);

it('gives each of many simultaneous replies its own place, author and notification', async () => {
  const asker = await forum.member();
  const posts = [await createPost(asker), await createPost(asker)];
  const members = await signedInMembers(forum, 60);
  const replies = await Promise.all(members.map((member, n) => createReply(member, posts[n % 2])));

  expect(replies.map(({ author }) => author.id)).toEqual(members.map(({ user }) => user.id));
  for (const { id } of posts) {
    const stored = await ok(asker.get(`/api/posts/${id}/comments`));
    expect(stored.map(({ position }) => position)).toEqual(
      Array.from({ length: 30 }, (_, n) => n + 1),
    );
  }
  expect(await ok(asker.get('/api/notifications/count'))).toEqual({ count: 60 });
  const faults = [];
  await checkForum({ repair: false, onFault: (fault) => faults.push(fault) });
  expect(faults).toEqual([]);
});

it('refuses only the replies that are at fault, and stores a repeat once', async () => {
  const admin = await forum.admin();
  const [open, locked] = [await createPost(admin), await createPost(admin)];
  await ok(admin.put(`/api/posts/${locked.id}/lock`));
  const member = await forum.member();
  const kinds = [
    [201, () => send(member, open)],
    [403, () => send(member, locked)],
    [404, () => send(member, { id: 9999 })],
    [400, () => send(member, open, { parentId: 9999 })],
    [201, () => send(member, open, {}, { 'Idempotency-Key': 'same' })],
  ];
  const tries = Array.from({ length: 6 }, () => kinds).flat();
  const answers = await Promise.all(tries.map(([, attempt]) => attempt()));

  expect(answers.map(({ status }) => status)).toEqual(tries.map(([status]) => status));
  expect(await ok(member.get(`/api/posts/${open.id}/comments`))).toHaveLength(7);
});

it('shows each of many simultaneous readers their own likes alone', async () => {
  const members = await signedInMembers(forum, 20);
  const post = await createPost(members[0]);
  const reply = await createReply(members[0], post);
  for (const member of members.filter((_, n) => n % 2))
    await ok(member.put(`/api/posts/${post.id}/like`));
  for (const member of members.filter((_, n) => n % 3))
    await ok(member.put(`/api/comments/${reply.id}/like`));

  const seen = await Promise.all(
    members.map(async (member) => [
      (await ok(member.get(`/api/posts/${post.id}`))).isLiked,
      (await ok(member.get(`/api/posts/${post.id}/comments`)))[0].isLiked,
    ]),
  );
  expect(seen).toEqual(members.map((_, n) => [n % 2 > 0, n % 3 > 0]));
});
