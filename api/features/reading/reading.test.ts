import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '@common/limits';
import { countUnread } from '@common/unread';
import { config } from '@api/config/config';
import { FanOutModel, NotificationModel } from '@api/db/models/notification';
import { OutboxModel } from '@api/db/models/outbox';
import { ThreadStateModel } from '@api/db/models/watch';
import { mailUnreadNotifications } from '@api/features/mail/notifications';
import { continueFanOut } from '@api/features/notifications/actions/fan-out';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { profile } from '@api/testing/profile';
import { watch } from '@api/testing/watcher';

const forum = withForum();

async function thread(count, askerFields = {}) {
  const [asker, helper] = [await forum.member(undefined, askerFields), await forum.member()];
  const post = await createPost(asker, { isQuestion: true });
  const replies = await Promise.all(Array.from({ length: count }, () => createReply(helper, post)));
  const path = `/api/posts/${post.id}`;
  return {
    asker,
    helper,
    post,
    path,
    at: (position) => replies.find((reply) => reply.position === position),
    read: (positions, member = asker) => ok(member.post(`${path}/read`, { positions })),
    readUpTo: (position) => ok(asker.put(`${path}/read`, { position })),
    seen: (member = asker) => ok(member.get(path)),
  };
}

async function unreadOf(member) {
  const all = await ok(member.get('/api/notifications'));
  return all.filter(({ isRead }) => !isRead);
}

describe('read marks', () => {
  it('leave skipped replies unread, until those are read too', async () => {
    const { read, seen } = await thread(6);
    const marks = { readPosition: 2, readRanges: [{ from: 5, to: 6 }] };
    expect(await read([6, 1, 2, 5, 1_000])).toEqual(marks);
    expect(await seen()).toMatchObject(marks);
    expect(countUnread(await seen())).toBe(2);

    expect(await read([3, 4])).toEqual({ readPosition: 6, readRanges: [] });
    expect(countUnread(await seen())).toBe(0);
  });

  it('take in everything up to a position, and never go back', async () => {
    const { read, readUpTo, seen } = await thread(6);
    await read([2, 4, 6]);
    await readUpTo(3);
    await readUpTo(1);
    expect(await seen()).toMatchObject({ readPosition: 4, readRanges: [{ from: 6, to: 6 }] });
  });

  it('pass over deleted replies', async () => {
    const { helper, at, read } = await thread(6);
    for (const position of [1, 3]) await ok(helper.delete(`/api/comments/${at(position).id}`));
    expect(await read([2, 4, 6])).toEqual({ readPosition: 4, readRanges: [{ from: 6, to: 6 }] });
  });

  it('take in a member’s own reply, and not the unread ones before it', async () => {
    const { asker, post, read, seen } = await thread(3);
    await read([1]);
    await createReply(asker, post);
    expect(await seen()).toMatchObject({ readPosition: 1, readRanges: [{ from: 4, to: 4 }] });

    const program = await forum.member();
    await createReply(program, post);
    expect(await seen(program)).toMatchObject({ readPosition: 5, readRanges: [] });
  });

  it('lose nothing that several tabs send at once', async () => {
    const { asker, path, read, seen } = await thread(4);
    await Promise.all([...[4, 2, 3, 1].map((at) => read([at])), ok(asker.delete(`${path}/watch`))]);
    expect(await seen()).toMatchObject({ readPosition: 4, isWatching: false });
  });

  it('go on from a mark that was stored with no ranges', async () => {
    const { post, read, seen } = await thread(3);
    const reader = await forum.member();
    await ThreadStateModel.create({ userId: reader.user.id, postId: post.id, readPosition: 1 });
    expect(await seen(reader)).toMatchObject({ readPosition: 1, readRanges: [] });
    expect(await read([2], reader)).toEqual({ readPosition: 2, readRanges: [] });
  });

  it('keep a bounded number of ranges: the newest and the longest', async () => {
    const last = 2 * LIMITS.readRanges + 6;
    const { read } = await thread(last);
    await read([2, 3]);
    await read(Array.from({ length: LIMITS.readRanges - 1 }, (_, at) => 5 + 2 * at));
    const { readRanges } = await read([last]);
    expect(readRanges).toHaveLength(LIMITS.readRanges);
    expect([readRanges[0], readRanges.at(-1)]).toEqual([
      { from: 2, to: 3 },
      { from: last, to: last },
    ]);
  });

  it('refuse what is no list of positions, and a thread that is gone', async () => {
    const { asker, path } = await thread(0);
    const tooMany = Array(LIMITS.positionsPerReport + 1).fill(1);
    for (const positions of [undefined, 1, [-1], [1.5], ['1'], [null], tooMany])
      expect((await asker.post(`${path}/read`, { positions })).status).toBe(400);
    await ok(asker.delete(path));
    expect((await asker.post(`${path}/read`, { positions: [0] })).status).toBe(404);
  });

  it('are stored with no scan of a collection', async () => {
    const { read } = await thread(3);
    const { operations } = await profile(() => read([1, 3]));
    const plans = operations
      .filter(({ ns }) => /\.(comments|notifications|threadstates)$/.test(ns))
      .flatMap(({ planSummary }) => planSummary ?? []);
    expect(plans.length).toBeGreaterThan(3);
    expect(plans).not.toContain('COLLSCAN');
  });
});

describe('reading', () => {
  it('marks the notifications of those replies alone, on each of the reader’s sockets', async () => {
    const { asker, post, at, read, readUpTo } = await thread(4);
    const elsewhere = await createReply(await forum.member(), await createPost(asker));
    const tabs = [await watch(asker), await watch(asker)];
    const { id } = (await unreadOf(asker)).find(({ commentId }) => commentId === at(3).id);

    await read([3]);
    for (const tab of tabs) {
      expect(await tab.next('notification:read')).toEqual({ ids: [id] });
      await tab.next('notification:count', ({ count }) => count === 4);
      expect(await tab.next('post:viewer', (state) => state.id === post.id)).toMatchObject({
        readRanges: [{ from: 3, to: 3 }],
      });
    }
    await readUpTo(2);
    expect((await unreadOf(asker)).map(({ commentId }) => commentId)).toEqual([
      elsewhere.id,
      at(4).id,
    ]);
  });

  it('leaves other members’ notifications, and those of likes and solutions', async () => {
    const { asker, helper, path, at, read } = await thread(1);
    await ok(asker.put(`/api/comments/${at(1).id}/like`));
    await ok(asker.post(`/api/comments/${at(1).id}/solution`));
    await ok(helper.put(`${path}/like`));
    await read([0, 1], helper);
    expect([await unreadOf(helper), await unreadOf(asker)].map(({ length }) => length)).toEqual([
      2, 2,
    ]);
    await read([0, 1]);
    expect(await unreadOf(asker)).toMatchObject([{ type: 'post_like' }]);
  });

  it('marks that of a new post when the post itself is read', async () => {
    const [author, watcher] = [await forum.member(), await forum.member()];
    await ok(watcher.put(`/api/sections/${SECTION.inTouch}/watch`));
    const post = await createPost(author, { sectionId: SECTION.inTouch });
    await createReply(author, post);
    await ok(watcher.post(`/api/posts/${post.id}/read`, { positions: [1] }));
    expect(await unreadOf(watcher)).toMatchObject([{ type: 'new_post' }]);
    await ok(watcher.post(`/api/posts/${post.id}/read`, { positions: [0] }));
    expect(await unreadOf(watcher)).toEqual([]);
  });

  it('again marks a mention that an edit added', async () => {
    const { helper, at, read } = await thread(1);
    const reader = await forum.member();
    await read([1], reader);
    const content = `<p>Ask @${reader.user.username}</p>`;
    await ok(helper.put(`/api/comments/${at(1).id}`, { content }));
    expect(await unreadOf(reader)).toMatchObject([{ type: 'mention' }]);
    await read([1], reader);
    expect(await unreadOf(reader)).toEqual([]);
  });

  it('counts for a watcher whose notification comes in a later batch', async () => {
    const { helper, post, path, at, read } = await thread(1);
    const [quick, slow] = [await forum.member(), await forum.member()];
    for (const member of [quick, slow]) await ok(member.put(`${path}/watch`));
    await read([1], quick);
    const place = { postId: post.id, commentId: at(1).id };
    await FanOutModel.create({ type: 'comment_reply', actorId: helper.user.id, ...place });
    await continueFanOut();
    await expect.poll(() => unreadOf(slow)).toMatchObject([place]);
    expect(await unreadOf(quick)).toEqual([]);
  });

  it('keeps a reply out of the mail', async () => {
    const server = await new Promise((resolve) => {
      const silent = createServer().listen(0, '127.0.0.1', () => resolve(silent));
    });
    // It never greets, so the mail stays in the outbox.
    const sockets = [];
    server.on('connection', (socket) => sockets.push(socket));
    config().mail = { smtpUrl: `smtp://127.0.0.1:${server.address().port}`, from: 'f@example.com' };
    onTestFinished(() => {
      config().mail = null;
      server.close();
      for (const socket of sockets) socket.destroy();
    });
    const email = 'asker@example.com';
    const { post, at, read } = await thread(2, { email, isEmailVerified: true });
    await read([2]);

    const waiting = { postId: post.id, mailAt: { $ne: null } };
    await NotificationModel.updateMany(waiting, { mailAt: new Date(1) });
    await mailUnreadNotifications(new AbortController().signal);
    const [{ text }] = await OutboxModel.find({ to: email }).lean();
    expect(text.match(/#reply-\d+/g)).toEqual([`#reply-${at(1).id}`]);
  });
});
