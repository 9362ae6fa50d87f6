import { beforeAll, expect, it } from 'vitest';
import { reserveIds } from '@api/db/ids';
import { PurgeModel } from '@api/db/models/admin-action';
import { CommentModel } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';
import { beginPurge } from './actions/purge';

const forum = withForum();
let admin;

beforeAll(async () => {
  [admin] = await signedInMembers(forum, 1, { isAdmin: true });
});

const read = (path) => ok(forum.guest().get(path));
const purge = (member) => ok(admin.put(`/api/users/${member.user.id}/ban`, { purge: true }));
const standing = async ({ user }) =>
  (await ok(admin.get('/api/admin/members'))).find(({ id }) => id === user.id);

/** Straight to the database, which is far quicker than posting them. */
async function storeReplies({ user }, post, count) {
  const firstId = await reserveIds('comments', count);
  const reply = { postId: post.id, authorId: user.id, content: '<p>Spam</p>' };
  await CommentModel.insertMany(
    Array.from({ length: count }, (_, n) => ({ ...reply, _id: firstId + n, position: n + 1 })),
  );
  await PostModel.updateOne(
    { _id: post.id },
    { repliesCount: count, replySequence: count, lastReplyPosition: count },
  );
}

/** All that a reader can count. Views are left out: reading moves them. */
async function counts(post) {
  const { totalPosts, totalTags } = await read('/api/stats');
  const { likesCount, repliesCount, hasAcceptedAnswer, lastActivityAt } = await read(
    `/api/posts/${post.id}`,
  );
  const replies = (await read(`/api/posts/${post.id}/comments`)).map(({ id, likesCount }) => ({
    id,
    likesCount,
  }));
  return {
    totalPosts,
    totalTags,
    likesCount,
    repliesCount,
    hasAcceptedAnswer,
    lastActivityAt,
    replies,
    sections: await read('/api/sections'),
  };
}

it('leaves the forum as it was before the member came, and readers see it happen', async () => {
  const [asker, spammer] = await signedInMembers(forum, 2);
  const question = await createPost(asker, { isQuestion: true });
  const honest = await createReply(asker, question);
  const before = await counts(question);

  const spam = await createPost(spammer, { tags: ['watches'] });
  const reply = await createReply(spammer, question);
  await ok(asker.post(`/api/comments/${reply.id}/solution`));
  await ok(asker.post(`/api/comments/${reply.id}/flag`, { reason: 'Spam' }));
  await ok(spammer.put(`/api/posts/${question.id}/like`));
  await ok(spammer.put(`/api/comments/${honest.id}/like`));
  await ok(spammer.post(`/api/posts/${question.id}/flag`, { reason: 'Revenge' }));
  const reader = await watch(forum.guest(), ['feed', `post:${question.id}`]);

  expect(await purge(spammer)).toMatchObject({
    isBanned: true,
    isPurging: false,
    postCount: 0,
    replyCount: 0,
  });
  expect(await counts(question)).toEqual(before);
  expect(await ok(admin.get('/api/flags'))).toEqual([]);
  expect(await ok(asker.get('/api/notifications'))).toEqual([]);

  await reader.next('post:deleted', ({ id }) => id === spam.id);
  await reader.next('comment:deleted', ({ id }) => id === reply.id);
  await reader.next(
    'comment:updated',
    ({ id, likesCount }) => id === honest.id && likesCount === 0,
  );
  await reader.next(
    'post:counts',
    (post) => post.id === question.id && post.likesCount === 0 && post.repliesCount === 1,
  );
  const log = await ok(admin.get('/api/admin/log'));
  expect(log).toMatchObject([{ action: 'member.purge', member: { id: spammer.user.id } }]);
});

it('cleans a deleted thread too, without sending its text to anyone', async () => {
  const [asker, spammer] = await signedInMembers(forum, 2);
  const post = await createPost(asker);
  const honest = await createReply(asker, post, { content: '<p>hunter2</p>' });
  const before = await counts(post);
  await createReply(spammer, post);
  await ok(spammer.put(`/api/posts/${post.id}/like`));
  await ok(spammer.put(`/api/comments/${honest.id}/like`));
  const reader = await watch(forum.guest(), [`post:${post.id}`]);
  await ok(asker.delete(`/api/posts/${post.id}`));
  const { rev } = await reader.next('post:deleted');

  await purge(spammer);
  await ok(admin.post(`/api/posts/${post.id}/restore`));
  await reader.next('post:updated', (restored) => restored.rev > rev);
  // A reply whose likes changed is sent a moment later, and rightly so once the thread is back.
  const whileDeleted = reader.events.slice(
    reader.events.findIndex(({ name }) => name === 'post:deleted'),
    reader.events.findIndex(({ name, payload }) => name === 'post:updated' && payload.rev > rev),
  );
  expect(JSON.stringify(whileDeleted)).not.toContain('hunter2');
  expect(await counts(post)).toEqual(before);
});

it('finishes a large one in the background, across a restart, while others write', async () => {
  const [asker, spammer] = await signedInMembers(forum, 2);
  const post = await createPost(asker);
  await storeReplies(spammer, post, 105);
  await ok(spammer.put(`/api/posts/${post.id}/like`));

  const [answer, honest] = await Promise.all([purge(spammer), createReply(asker, post)]);
  expect(answer.isBanned).toBe(true);
  await forum.restart();

  await expect
    .poll(() => standing(spammer), { timeout: 40_000 })
    .toMatchObject({ isPurging: false, replyCount: 0 });
  expect(await counts(post)).toMatchObject({
    repliesCount: 1,
    likesCount: 0,
    replies: [{ id: honest.id }],
  });
  expect(await LikeModel.countDocuments({ userId: spammer.user.id })).toBe(0);
});

it('is taken up by the next server if the first died just after the ban', async () => {
  const [spammer] = await signedInMembers(forum, 1);
  const spam = await createPost(spammer);
  await ok(admin.put(`/api/users/${spammer.user.id}/ban`));
  await PurgeModel.create({ _id: spammer.user.id });
  await forum.restart();
  await expect
    .poll(async () => (await forum.guest().get(`/api/posts/${spam.id}`)).status)
    .toBe(404);
});

it('is called off when the ban is lifted', async () => {
  const [member] = await signedInMembers(forum, 1);
  const post = await createPost(member);
  await ok(admin.put(`/api/users/${member.user.id}/ban`));
  await PurgeModel.create({ _id: member.user.id });
  expect(await standing(member)).toMatchObject({ isPurging: true });

  await ok(admin.delete(`/api/users/${member.user.id}/ban`));
  await beginPurge(member.user.id);
  expect((await forum.guest().get(`/api/posts/${post.id}`)).status).toBe(200);
});

it('is refused to a moderator, whose request then bans nobody', async () => {
  const moderator = await forum.moderator();
  const [spammer] = await signedInMembers(forum, 1);
  const post = await createPost(spammer);

  const answer = await moderator.put(`/api/users/${spammer.user.id}/ban`, { purge: true });
  expect(answer.status).toBe(403);
  expect(await standing(spammer)).toMatchObject({ isBanned: false });
  expect(await read(`/api/posts/${post.id}`)).toMatchObject({ id: post.id });
});

it('takes the posts of a spammer who deleted their account', async () => {
  const spammer = await forum.member();
  const post = await createPost(spammer);
  await ok(spammer.delete('/api/users/me'));
  await purge(spammer);
  expect((await forum.guest().get(`/api/posts/${post.id}`)).status).toBe(404);
});

it('clears the profile', async () => {
  const advert = { firstName: 'Cheap PLCs', bio: 'Cheap PLCs', selfAppointedTitle: 'Cheap PLCs' };
  const spammer = await forum.member(undefined, advert);
  const profile = async () => JSON.stringify(await read(`/api/users/${spammer.user.id}`));
  expect(await profile()).toContain('Cheap');
  await purge(spammer);
  expect(await profile()).not.toContain('Cheap');
});
