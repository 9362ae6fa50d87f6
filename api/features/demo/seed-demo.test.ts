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
    expect(await read('/api/stats')).toMatchObject({ totalPosts: 37, totalUsers: 11 });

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
    const posts = await read('/api/posts?limit=50');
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
    expect(await read('/api/posts?solved=true&limit=50')).toHaveLength(22);
    expect(await read('/api/advertisements?placement=sidebar')).toHaveLength(1);
  });

  it('gives the sample member a morning’s reading', async () => {
    const [, username, password] = /username (\S+) +password (\S+)/.exec((await seedDemo())[1]);
    const member = forum.guest();
    await ok(member.post('/api/auth/login', { username, password }));

    const posts = await ok(member.get('/api/posts?limit=50'));
    const opened = posts.filter(({ readPosition }) => readPosition !== null);
    expect(opened.filter((post) => post.readPosition < post.repliesCount)).toHaveLength(6);
    const { id } = posts.find(({ title }) => title.startsWith('RS-485'));
    const news = (await ok(member.get('/api/notifications?limit=50'))).filter(
      (each) => !each.isRead,
    );
    expect(news.filter(({ postId }) => postId === id)).toHaveLength(8);
    expect(news.length).toBeLessThan(20);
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
