import { describe, expect, it } from 'vitest';
import { countUnread } from '@common/unread';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const content = '<p>Text</p>';

async function thread(replies = 0) {
  const [asker, helper] = [await forum.member(), await forum.member()];
  const post = await createPost(asker, { isQuestion: true });
  const comments = [];
  while (comments.length < replies) comments.push(await createReply(helper, post));
  return { asker, helper, post, comments, path: `/api/posts/${post.id}` };
}

describe('replying', () => {
  it('answers 201, and pushes the reply and the new count', async () => {
    const { helper, post, path } = await thread();
    const reader = await watch(forum.guest(), [`post:${post.id}`]);
    const { status, body } = await helper.post(`${path}/comments`, { content });
    const { isLiked, ...broadcast } = body;
    expect([status, isLiked]).toEqual([201, false]);
    expect(await reader.next('comment:created')).toEqual(broadcast);
    expect(await reader.next('post:counts')).toMatchObject({ id: post.id, repliesCount: 1 });
  });

  it('makes one reply and one notification of a double click', async () => {
    const { asker, helper, path } = await thread();
    const send = (to = path) =>
      helper.post(`${to}/comments`, { content }, { 'Idempotency-Key': 'click' });
    const [first, second] = await Promise.all([ok(send()), ok(send())]);
    expect(second).toEqual(first);
    expect(await ok(asker.get(`${path}/comments`))).toHaveLength(1);
    expect(await ok(asker.get('/api/notifications/count'))).toEqual({ count: 1 });
    expect((await send((await thread()).path)).status).toBe(409);
  });

  it('refuses blank text, a parent in another post and a missing post', async () => {
    const { helper, path } = await thread();
    const [elsewhere] = (await thread(1)).comments;
    for (const blank of ['', '<p><br></p>']) {
      expect((await helper.post(`${path}/comments`, { content: blank })).body.errors).toEqual({
        content: 'Comment content is required',
      });
    }
    expect(
      (await helper.post(`${path}/comments`, { content, parentId: elsewhere.id })).body.errors,
    ).toHaveProperty('parentId');
    expect((await helper.post('/api/posts/9999/comments', { content })).status).toBe(404);
  });

  it('is refused while the post is locked, and past 10,000 replies', async () => {
    const { helper, post, path } = await thread();
    const admin = await forum.admin();
    await ok(admin.put(`${path}/lock`));
    expect((await helper.post(`${path}/comments`, { content })).status).toBe(403);
    await ok(admin.delete(`${path}/lock`));
    await PostModel.updateOne({ _id: post.id }, { repliesCount: 9_999 });
    await createReply(helper, post);
    expect(await helper.post(`${path}/comments`, { content })).toMatchObject({
      status: 409,
      body: { message: 'A post can have at most 10,000 replies' },
    });
  });

  it('is announced while it is being typed', async () => {
    const { helper, post, path } = await thread();
    const reader = await watch(forum.guest(), [`post:${post.id}`]);
    expect((await helper.post(`${path}/typing`)).status).toBe(204);
    expect(await reader.next('typing')).toEqual({
      postId: post.id,
      username: helper.user.username,
    });
  });
});

describe('reading replies', () => {
  it('gives all, oldest first, or a page in either direction', async () => {
    const { helper, path } = await thread(5);
    const positions = async (query) =>
      (await ok(helper.get(`${path}/comments?${query}`))).map(({ position }) => position);
    expect(await positions('')).toEqual([1, 2, 3, 4, 5]);
    expect(await positions('limit=2&offset=1')).toEqual([2, 3]);
    expect(await positions('limit=2&after=3')).toEqual([4, 5]);
    expect(await positions('limit=2&before=5')).toEqual([3, 4]);
  });

  it('skips and repeats none for someone who follows Link while the thread changes', async () => {
    const { helper, post, comments, path } = await thread(3);
    const first = await helper.get(`${path}/comments?limit=2`);
    expect(first.headers.get('X-Total-Count')).toBe('3');
    await ok(helper.delete(`/api/comments/${comments[0].id}`));
    const late = await createReply(helper, post);
    const second = await helper.get(/<(.+)>/.exec(first.headers.get('Link'))[1]);
    expect(second.body.map(({ id }) => id)).toEqual([comments[2].id, late.id]);
    expect(second.headers.get('Link')).toBeNull();
  });

  it('leaves a thread unread when two read replies go and one comes', async () => {
    const { asker, helper, post, comments, path } = await thread(5);
    const unread = async () => countUnread(await ok(asker.get(path)));
    expect(await unread()).toBe(5);
    await ok(asker.put(`${path}/read`, { position: 1_000 }));
    for (const { id } of comments.slice(3)) await ok(helper.delete(`/api/comments/${id}`));
    expect(await unread()).toBe(0);
    await createReply(helper, post);
    expect(await unread()).toBe(1);
  });
});

describe('changing a reply', () => {
  it('is for its author and admins', async () => {
    const { asker, helper, comments } = await thread(2);
    const admin = await forum.admin();
    const [first, second] = comments.map(({ id }) => `/api/comments/${id}`);
    expect([
      (await asker.put(first, { content })).status,
      (await asker.delete(first)).status,
    ]).toEqual([403, 403]);
    expect((await helper.put(first, { content: ' ' })).status).toBe(400);
    expect(await ok(helper.put(first, { content }))).toMatchObject({
      content,
      rev: 2,
      editedAt: expect.any(String),
    });
    expect((await admin.put(first, { content, baseEditedAt: null })).status).toBe(409);
    expect((await admin.put(second, { content })).status).toBe(200);
    expect([(await helper.delete(first)).status, (await admin.delete(second)).status]).toEqual([
      204, 204,
    ]);
  });

  it('shows a deleted reply’s text nowhere, though another one answers it', async () => {
    const { asker, helper, post, path } = await thread();
    const reply = await createReply(helper, post, { content: '<p>regrettable</p>' });
    await createReply(asker, post, { parentId: reply.id });
    await ok(helper.delete(`/api/comments/${reply.id}`));
    for (const client of [asker, helper]) {
      for (const read of [path, `${path}/comments`, '/api/posts', '/api/notifications']) {
        expect(JSON.stringify(await ok(client.get(read)))).not.toContain('regrettable');
      }
    }
    expect(await ok(asker.get('/api/posts?search=regrettable'))).toEqual([]);
  });
});

describe('solutions', () => {
  it('are chosen by the asker alone, and only on a question', async () => {
    const { asker, helper, comments } = await thread(1);
    for (const client of [helper, await forum.admin()]) {
      expect((await client.post(`/api/comments/${comments[0].id}/solution`)).status).toBe(403);
      expect((await client.delete(`/api/comments/${comments[0].id}/solution`)).status).toBe(403);
    }
    const remark = await createReply(helper, await createPost(asker));
    expect((await asker.post(`/api/comments/${remark.id}/solution`)).status).toBe(400);
  });

  it('are one a question, also when two are marked at once', async () => {
    const { asker, comments, path } = await thread(2);
    await Promise.all(comments.map(({ id }) => ok(asker.post(`/api/comments/${id}/solution`))));
    const accepted = (await ok(asker.get(`${path}/comments`))).filter(
      ({ isAccepted }) => isAccepted,
    );
    expect(accepted).toHaveLength(1);
    expect(await ok(asker.get(path))).toMatchObject({
      hasAcceptedAnswer: true,
      acceptedCommentId: accepted[0].id,
    });
  });

  it('leave the question unanswered when the reply is deleted', async () => {
    const { asker, helper, post, comments, path } = await thread(1);
    const isListed = async () =>
      (await ok(asker.get('/api/posts?unanswered=true'))).some(({ id }) => id === post.id);
    await ok(asker.post(`/api/comments/${comments[0].id}/solution`));
    expect(await isListed()).toBe(false);
    await ok(helper.delete(`/api/comments/${comments[0].id}`));
    expect(await ok(asker.get(path))).toMatchObject({
      hasAcceptedAnswer: false,
      acceptedCommentId: null,
      repliesCount: 0,
    });
    expect(await isListed()).toBe(true);
  });
});
