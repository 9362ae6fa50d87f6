import mongoose from 'mongoose';
import { describe, expect, it } from 'vitest';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { flushViews } from './actions/views';
import { sweepDeleted } from './jobs';

const forum = withForum();
const never = new AbortController().signal;

async function collectionsHolding(text) {
  const names = [];
  for (const collection of await mongoose.connection.db.collections()) {
    const records = JSON.stringify(await collection.find().toArray());
    if (records.toLowerCase().includes(text)) names.push(collection.collectionName);
  }
  return names;
}

describe('deleting a post', () => {
  it('is for the author and admins, and hides its replies too', async () => {
    const [author, other] = [await forum.member(), await forum.member()];
    const [first, second] = [await createPost(author), await createPost(author)];
    const reply = await createReply(other, first);
    expect((await other.delete(`/api/posts/${first.id}`)).status).toBe(403);
    expect((await author.delete(`/api/posts/${first.id}`)).status).toBe(204);
    expect((await (await forum.admin()).delete(`/api/posts/${second.id}`)).status).toBe(204);

    for (const path of [
      `posts/${first.id}`,
      `posts/${first.id}/comments`,
      `comments/${reply.id}`,
    ]) {
      expect((await other.get(`/api/${path}`)).status).toBe(404);
    }
    expect((await other.post(`/api/comments/${reply.id}/like`)).status).toBe(404);
    expect((await author.delete(`/api/posts/${first.id}`)).status).toBe(404);
  });

  it('is undone by a restore, with every count as it was', async () => {
    const [author, admin] = [await forum.member(), await forum.admin()];
    const post = await createPost(author, { tags: ['restored'], isQuestion: true });
    const path = `/api/posts/${post.id}`;
    await createReply(admin, post);
    await ok(admin.put(`${path}/like`));
    await ok(admin.get(path));
    await flushViews(never);
    const counts = () =>
      Promise.all(
        ['stats', 'sections', 'tags', `posts/${post.id}/comments`].map((name) =>
          ok(admin.get(`/api/${name}`)),
        ),
      );
    const before = await counts();

    await ok(author.delete(path));
    expect(await ok(admin.get('/api/stats'))).toMatchObject({
      totalPosts: before[0].totalPosts - 1,
      totalTags: 0,
      totalViews: 0,
    });
    await ok(admin.post(`${path}/restore`));
    expect(await ok(admin.post(`${path}/restore`))).toMatchObject({
      likesCount: 1,
      repliesCount: 1,
      viewsCount: 1,
    });
    expect(await counts()).toEqual(before);
  });

  it('is final after 30 days, when the sweep erases it', async () => {
    const admin = await forum.admin();
    const [old, recent, live] = [
      await createPost(admin),
      await createPost(admin),
      await createPost(admin),
    ];
    const reply = await createReply(admin, live);
    for (const path of [`posts/${old.id}`, `posts/${recent.id}`, `comments/${reply.id}`])
      await ok(admin.delete(`/api/${path}`));
    const deletedAt = new Date(Date.now() - 31 * 24 * 60 * 60 * 1000);
    await PostModel.updateOne({ _id: old.id }, { deletedAt });
    await CommentModel.updateOne({ _id: reply.id }, { deletedAt });

    expect((await admin.post(`/api/posts/${old.id}/restore`)).status).toBe(409);
    await sweepDeleted(never);
    expect(await PostModel.exists({ _id: old.id })).toBeNull();
    expect(await CommentModel.exists({ _id: reply.id })).toBeNull();
    expect((await admin.post(`/api/posts/${recent.id}/restore`)).status).toBe(200);
  });
});

describe('permanent removal', () => {
  it('leaves a post’s text in no collection, and is for admins', async () => {
    const [author, admin] = [await forum.member(), await forum.admin()];
    const post = await createPost(author, {
      title: 'hunter2',
      content: '<p>hunter2</p>',
      tags: ['hunter2'],
    });
    await createReply(admin, post, { content: '<p>Remove hunter2</p>' });
    await ok(admin.put(`/api/posts/${post.id}/lock`));
    expect(await collectionsHolding('hunter2')).toContain('events');

    const path = `/api/posts/${post.id}?permanent=true`;
    expect(await author.delete(path)).toMatchObject({
      status: 403,
      body: { message: 'Admin access required' },
    });
    expect((await admin.delete(path)).status).toBe(204);
    expect(await collectionsHolding('hunter2')).toEqual([]);
    expect((await admin.post(`/api/posts/${post.id}/restore`)).status).toBe(404);
  });

  it('does the same for a reply, also one that its author has deleted', async () => {
    const [author, admin] = [await forum.member(), await forum.admin()];
    const post = await createPost(admin);
    const reply = await createReply(author, post, { content: '<p>swordfish</p>' });
    const answer = await createReply(admin, post, { parentId: reply.id });
    await ok(author.delete(`/api/comments/${reply.id}`));

    expect((await author.delete(`/api/comments/${reply.id}?permanent=true`)).status).toBe(403);
    expect((await admin.delete(`/api/comments/${reply.id}?permanent=true`)).status).toBe(204);
    expect(await collectionsHolding('swordfish')).toEqual([]);
    expect(await ok(admin.get(`/api/posts/${post.id}/comments`))).toMatchObject([
      { id: answer.id, parentId: null },
    ]);
    expect((await ok(admin.get(`/api/posts/${post.id}`))).repliesCount).toBe(1);
  });
});
