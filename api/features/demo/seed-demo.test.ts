import { describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { seedDemo } from './seed-demo';

describe('an empty forum', () => {
  const forum = withForum();
  const read = (path) => ok(forum.guest().get(path));

  it('is filled once, and every start tells how to sign in', async () => {
    const lines = await seedDemo();
    expect(await seedDemo()).toEqual(lines);
    expect(await read('/api/stats')).toMatchObject({ totalPosts: 15, totalUsers: 7 });

    const accounts = [...lines.join('\n').matchAll(/username (\S+) +password (\S+)/g)];
    const users = await Promise.all(
      accounts.map(([, username, password]) =>
        ok(forum.guest().post('/api/auth/login', { username, password })),
      ),
    );
    expect(users.map((user) => user.isAdmin)).toEqual([false, true]);
  });

  it('has threads in every section, in the past, with replies in order', async () => {
    await seedDemo();
    for (const section of await read('/api/sections')) expect(section.postCount).toBeGreaterThan(0);
    const posts = await read('/api/posts');
    expect(posts[0]).toMatchObject({ isPinned: true, title: expect.stringContaining('sample') });
    for (const post of posts) {
      const replies = await read(`/api/posts/${post.id}/comments`);
      const dates = [post, ...replies].map(({ createdAt }) => createdAt);
      expect(dates).toEqual(dates.toSorted());
      expect(post.lastActivityAt).toBe(dates.at(-1));
      expect(Date.parse(post.lastActivityAt)).toBeLessThan(Date.now());
      expect(post.author.username).toMatch(/^sample_/);
      expect(post.section.parentId).not.toBeNull();
    }
    expect(await read('/api/posts?solved=true')).toHaveLength(7);
    expect(await read('/api/advertisements?placement=sidebar')).toHaveLength(1);
  });
});

describe('a forum with posts of its own', () => {
  const forum = withForum();

  it('gets no samples and no sample admin', async () => {
    await createPost(await forum.member());
    expect(await seedDemo()).toEqual([expect.stringContaining('no samples were added')]);
    expect(await ok(forum.guest().get('/api/stats'))).toMatchObject({
      totalPosts: 1,
      totalUsers: 1,
    });
  });
});
