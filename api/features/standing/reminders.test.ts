import { expect, it } from 'vitest';
import { notificationPath } from '@common/paths';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';
import { remindAskers } from './reminders';

const forum = withForum();

const runJob = () => remindAskers(new AbortController().signal);

async function age({ id, postId }, days) {
  const createdAt = new Date(Date.now() - days * 24 * 60 * 60 * 1000);
  await CommentModel.updateOne({ _id: id }, { createdAt });
  await PostModel.updateOne({ _id: postId }, { lastActivityAt: createdAt });
}

async function scene() {
  const [asker, helper, admin] = [await forum.member(), await forum.member(), await forum.admin()];
  const post = await createPost(asker, { isQuestion: true });
  const reply = await createReply(helper, post);
  await age(reply, 3.1);
  return { asker, helper, admin, post, reply, path: `/api/posts/${post.id}` };
}

async function remindersOf(member) {
  const all = await ok(member.get('/api/notifications'));
  return all.filter(({ type }) => type === 'solution_reminder');
}

it('asks once, ever, and takes the question back when a solution is marked', async () => {
  const { asker, helper, post, reply } = await scene();
  await createReply(helper, post);
  const watcher = await watch(asker);
  await Promise.all([runJob(), runJob()]);
  const reminders = await remindersOf(asker);
  expect(reminders).toMatchObject([{ message: expect.stringContaining(post.title) }]);
  expect(notificationPath(reminders[0])).toBe(`/posts/${post.id}#top`);

  await ok(asker.post(`/api/comments/${reply.id}/solution`));
  await watcher.next('notification:deleted', ({ id }) => id === reminders[0].id);
  await ok(asker.delete(`/api/comments/${reply.id}/solution`));
  await runJob();
  expect(await remindersOf(asker)).toEqual([]);
});

const SPARED = {
  'replies are too new': (s) => age(s.reply, 2.9),
  'replies are from long ago': (s) => age(s.reply, 15),
  'replies are old or new, and none between': async (s) => {
    await age(s.reply, 400);
    await createReply(s.helper, s.post);
  },
  'only reply is their own': async (s) => {
    await ok(s.helper.delete(`/api/comments/${s.reply.id}`));
    await age(await createReply(s.asker, s.post), 4);
  },
  'post is no question': (s) => ok(s.asker.put(s.path, { isQuestion: false })),
  'question is solved': (s) => ok(s.asker.post(`/api/comments/${s.reply.id}/solution`)),
  'thread is locked': (s) => ok(s.admin.put(`${s.path}/lock`)),
  'thread is a duplicate': async (s) =>
    ok(s.admin.put(`${s.path}/duplicate`, { ofId: (await createPost(s.admin)).id })),
  'thread is held': async (s) => {
    await ok(s.admin.put('/api/settings', { flagsToHide: 1 }));
    const flagger = await forum.member(undefined, { isEstablished: true });
    await ok(flagger.post(`${s.path}/flag`, { reason: 'Spam' }));
  },
  'thread is imported': (s) => PostModel.updateOne({ _id: s.post.id }, { importKey: 'sample/1' }),
  'thread is muted': (s) =>
    UserModel.updateOne({ _id: s.asker.user.id }, { mutedPostIds: [s.post.id] }),
};

it.each(Object.entries(SPARED))('does not ask someone whose %s', async (_name, prepare) => {
  const s = await scene();
  await prepare(s);
  await runJob();
  expect(await remindersOf(s.asker)).toEqual([]);
  expect(await PostModel.exists({ _id: s.post.id, isReminded: true })).toBeNull();
});

it('tells nothing to an asker who can no longer read the thread', async () => {
  const { admin, asker, path } = await scene();
  await ok(admin.put(path, { sectionId: (await createPrivateSection(admin)).section.id }));
  await runJob();
  await ok(admin.put(path, { sectionId: SECTION.perspective }));
  expect(await remindersOf(asker)).toEqual([]);
});
