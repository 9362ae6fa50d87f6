import { describe, expect, it } from 'vitest';
import { NotificationModel } from '@api/db/models/notification';
import { ThreadStateModel } from '@api/db/models/watch';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';
import { REMOVALS_PER_BATCH } from './actions/retract';

const forum = withForum();
const types = async (member) =>
  (await ok(member.get('/api/notifications'))).map(({ type }) => type);

it('keeps a right-to-left name and title apart from the English around them', async () => {
  const [asker, helper] = [await forum.member(), await forum.member('مهندس')];
  const post = await createPost(asker, { title: 'PLC لا يعمل.' });
  const bell = await watch(asker);
  await createReply(helper, post);
  expect((await bell.next('notification:created')).message).toBe(
    '\u2067@مهندس\u2069 replied in “\u2067PLC لا يعمل.\u2069”',
  );
});

describe('who is notified', () => {
  it('the asker, at once, with the title as typed; never the one who acted', async () => {
    const [asker, helper] = [await forum.member(), await forum.member()];
    const post = await createPost(asker, { title: 'P&ID for PV<SP alarm', isQuestion: true });
    const bell = await watch(asker);
    const reply = await createReply(helper, post);

    expect(await bell.next('notification:created')).toMatchObject({
      type: 'comment_reply',
      postId: post.id,
      commentId: reply.id,
      isRead: false,
      message: `@${helper.user.username} replied in “P&ID for PV<SP alarm”`,
    });
    expect(await bell.next('notification:count')).toEqual({ count: 1 });
    await ok(helper.put(`/api/comments/${reply.id}/like`));
    expect(await types(helper)).toEqual([]);
    await ok(asker.post(`/api/comments/${reply.id}/solution`));
    expect(await types(helper)).toEqual(['solution_accepted']);
  });

  it('once, when a reply answers, mentions and is watched by the same member', async () => {
    const [asker, helper] = [await forum.member(), await forum.member()];
    const post = await createPost(asker);
    const { id: parentId } = await createReply(asker, post);
    await createReply(helper, post, {
      parentId,
      content: `<p>@${asker.user.username} see this</p>`,
    });
    expect(await types(asker)).toEqual(['mention']);
  });

  it('those mentioned in prose but not in code, and once however often it is edited', async () => {
    const [author, soren, admin] = [
      await forum.member(),
      await forum.member('Søren_PLC'),
      await forum.member('admin'),
    ];
    const code = '<pre><code class="language-sql">DECLARE @admin INT</code></pre>';
    const post = await createPost(author, { content: code });
    for (const word of ['Ask', 'Thanks']) {
      await ok(
        author.put(`/api/posts/${post.id}`, { content: `<p>${word} @søren_plc.</p>${code}` }),
      );
    }
    expect([await types(soren), await types(admin)]).toEqual([['mention'], []]);
  });

  it('repliers, until they stop watching; but still when they are answered', async () => {
    const [asker, helper] = [await forum.member(), await forum.member()];
    const post = await createPost(asker);
    await createReply(helper, post);
    await createReply(asker, post);
    expect(await types(helper)).toHaveLength(1);

    expect(await ok(helper.delete(`/api/posts/${post.id}/watch`))).toEqual({ isWatching: false });
    const { id: parentId } = await createReply(helper, post);
    await createReply(asker, post);
    expect(await types(helper)).toHaveLength(1);
    await createReply(asker, post, { parentId });
    expect(await types(helper)).toHaveLength(2);
  });

  it('the watchers of a section, of new posts in it or its subsections', async () => {
    const [author, watcher] = [await forum.member(), await forum.member()];
    for (const id of [SECTION.ignition, SECTION.scripting])
      await ok(watcher.put(`/api/sections/${id}/watch`));
    expect(await ok(watcher.get('/api/sections/watched'))).toEqual([
      SECTION.ignition,
      SECTION.scripting,
    ]);
    await createPost(author, { sectionId: SECTION.scripting });
    await createPost(author, { sectionId: SECTION.inTouch });
    await ok(watcher.delete(`/api/sections/${SECTION.ignition}/watch`));
    await createPost(author, { sectionId: SECTION.perspective });
    expect(await types(watcher)).toEqual(['new_post']);
    expect((await watcher.put('/api/sections/9999/watch')).status).toBe(404);
  });

  it('more watchers than one transaction takes, each once; and all of it is taken back', async () => {
    const author = await forum.member();
    const { id: postId } = await createPost(author);
    const watchers = await signedInMembers(forum, REMOVALS_PER_BATCH + 50);
    await ThreadStateModel.insertMany(
      watchers.map(({ user }) => ({ userId: user.id, postId, isWatching: true })),
    );
    await createReply(author, { id: postId });
    await expect.poll(() => NotificationModel.countDocuments({ postId })).toBe(watchers.length);
    expect(await NotificationModel.distinct('userId', { postId })).toHaveLength(watchers.length);

    await ok(author.delete(`/api/posts/${postId}`));
    await expect.poll(() => NotificationModel.countDocuments({ postId })).toBe(0);
  });
});

describe('the list', () => {
  async function askerWithReplies(count) {
    const [asker, helper] = [await forum.member(), await forum.member()];
    const post = await createPost(asker);
    for (let n = 0; n < count; n++) await createReply(helper, post);
    return { asker, helper, post };
  }

  it('loses its entry, live, when the thread is deleted', async () => {
    const { asker, post } = await askerWithReplies(1);
    const [{ id }] = await ok(asker.get('/api/notifications'));
    const bell = await watch(asker);
    await ok(asker.delete(`/api/posts/${post.id}`));
    expect(await bell.next('notification:deleted')).toEqual({ id });
    await bell.next('notification:count', ({ count }) => count === 0);
    expect(await types(asker)).toEqual([]);
  });

  it('pages, and is marked read by its owner alone', async () => {
    const { asker, helper } = await askerWithReplies(3);
    const first = await asker.get('/api/notifications?limit=2');
    const rest = await ok(asker.get(/<(.+)>/.exec(first.headers.get('Link'))[1]));
    expect(new Set([...first.body, ...rest].map(({ id }) => id)).size).toBe(3);

    const path = `/api/notifications/${rest[0].id}/read`;
    expect((await helper.put(path)).status).toBe(404);
    expect(
      (await asker.put(path, undefined, { 'content-type': 'application/json' })).body.isRead,
    ).toBe(true);
    expect(await ok(asker.get('/api/notifications/count'))).toEqual({ count: 2 });
    expect(await ok(asker.put('/api/notifications/read-all'))).toEqual({ count: 0 });
  });
});
