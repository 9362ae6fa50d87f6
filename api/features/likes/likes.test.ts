import { describe, expect, it } from 'vitest';
import { LikeModel } from '@api/db/models/like';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';

const forum = withForum();

describe.each(['posts', 'comments'])('likes on %s', (kind) => {
  async function target() {
    const author = await forum.member();
    const post = await createPost(author);
    const { id } = kind === 'posts' ? post : await createReply(author, post);
    return { author, postId: post.id, path: `/api/${kind}/${id}` };
  }

  it('toggle with POST, and are set and cleared with PUT and DELETE', async () => {
    const { author, path } = await target();
    const member = await forum.member();
    const results = [];
    for (const method of ['post', 'post', 'put', 'put', 'delete', 'delete', 'put']) {
      const { liked, likesCount } = await ok(member[method](`${path}/like`));
      results.push(`${liked} ${likesCount}`);
    }
    expect(results).toEqual([
      'true 1',
      'false 0',
      'true 1',
      'true 1',
      'false 0',
      'false 0',
      'true 1',
    ]);
    expect(await ok(member.get(path))).toMatchObject({ isLiked: true, likesCount: 1 });
    expect(await ok(author.get(path))).toMatchObject({ isLiked: false, likesCount: 1 });
    expect(await ok(author.get('/api/notifications'))).toMatchObject([
      { type: kind === 'posts' ? 'post_like' : 'comment_like' },
    ]);
  });

  it('stay exact through nine overlapping toggles', async () => {
    const { author, postId, path } = await target();
    const results = await Promise.all(
      Array.from({ length: 9 }, () => ok(author.post(`${path}/like`))),
    );
    expect(results.map(({ likesCount }) => likesCount).sort()).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 1]);
    expect((await ok(author.get(path))).likesCount).toBe(1);
    expect(await LikeModel.countDocuments({ postId })).toBe(1);
  });

  it('stay exact when 200 members like at once', async () => {
    const { author, postId, path } = await target();
    const members = await signedInMembers(forum, 200);
    const results = await Promise.all(members.map((member) => ok(member.post(`${path}/like`))));
    expect(new Set(results.map(({ likesCount }) => likesCount)).size).toBe(200);
    expect((await ok(author.get(path))).likesCount).toBe(200);
    expect(await LikeModel.countDocuments({ postId })).toBe(200);
    expect(await ok(author.get('/api/notifications/count'))).toEqual({ count: 200 });
  });

  it('answer 404 for what does not exist', async () => {
    expect((await (await forum.member()).post(`/api/${kind}/99999/like`)).status).toBe(404);
  });
});
