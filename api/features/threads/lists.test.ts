import { beforeAll, describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { flushViews } from './actions/views';

const forum = withForum();
let ann, bob;

async function titles(query) {
  const { body, headers } = await forum.guest().get(`/api/posts?${query}`);
  return [body.map(({ title }) => title).join(''), Number(headers.get('X-Total-Count'))];
}

beforeAll(async () => {
  [ann, bob] = [await forum.member(), await forum.admin()];
  const a = await createPost(ann, { title: 'A', isQuestion: true, tags: ['pid'] });
  const b = await createPost(ann, { title: 'B', isQuestion: true, sectionId: SECTION.scripting });
  const c = await createPost(bob, { title: 'C', sectionId: SECTION.inTouch, tags: ['pid'] });
  const d = await createPost(bob, { title: 'D', sectionId: SECTION.ignition });
  const solution = await createReply(bob, b);
  await createReply(bob, b);
  await createReply(bob, a);
  await ok(ann.post(`/api/comments/${solution.id}/solution`));
  await ok(bob.put(`/api/posts/${a.id}/like`));
  await ok(bob.put(`/api/posts/${c.id}/pin`));
  await ok(bob.get(`/api/posts/${b.id}`));
  await ok(bob.put(`/api/posts/${d.id}/like`));
  await ok(ann.put(`/api/posts/${a.id}/like`));
  await flushViews(new AbortController().signal);
});

describe('GET /api/posts', () => {
  it.each([
    ['', 'CABD', 4],
    ['sortBy=&search=&sectionId=', 'CABD', 4],
    ['sortBy=newest', 'DCBA', 4],
    ['sortBy=popular', 'ADCB', 4],
    ['sortBy=mostViews', 'BDCA', 4],
    ['sortBy=mostReplies', 'BADC', 4],
    [`sectionId=${SECTION.ignition}`, 'ABD', 3],
    [`sectionId=${SECTION.scripting}`, 'B', 1],
    ['sectionId=9999', '', 0],
    ['unanswered=true', 'A', 1],
    ['unanswered=false', 'CABD', 4],
    ['solved=true', 'B', 1],
    ['tag=PID', 'CA', 2],
    ['tag=pid&unanswered=true', 'A', 1],
    ['tag=unknown', '', 0],
    ['limit=2&offset=1', 'AB', 4],
    ['offset=50', '', 4],
  ])('?%s', async (query, expected, total) => {
    expect(await titles(query)).toEqual([expected, total]);
  });

  it.each([
    ['limit=101', 'Limit must be at most 100'],
    ['limit=0', 'Limit must be a positive whole number'],
    ['offset=-1', 'Offset must not be negative'],
    ['sectionId=abc', 'sectionId must be a number'],
    ['sortBy=best', 'sortBy must be one of latest, newest, popular, mostViews, mostReplies'],
    ['tag=a&tag=b', 'tag must be given only once'],
    ['sortBy=newest&cursor=nonsense', 'The cursor is not one that this list gave out'],
    [`search=${'x'.repeat(1001)}`, 'Search text must be at most 1,000 characters'],
  ])('refuses bad query %#', async (query, message) => {
    expect(await forum.guest().get(`/api/posts?${query}`)).toMatchObject({
      status: 400,
      body: { message },
    });
  });

  it('lists a member’s posts, newest first', async () => {
    expect(await titles(`authorId=${ann.user.id}`)).toEqual(['AB', 2]);
    const posts = await ok(forum.guest().get(`/api/users/${ann.user.id}/posts?limit=10&offset=0`));
    expect(posts.map(({ title }) => title)).toEqual(['B', 'A']);
  });

  it('agrees with the totals', async () => {
    expect(await ok(ann.get('/api/stats'))).toEqual({
      totalPosts: 4,
      totalUsers: 2,
      totalTags: 1,
      totalViews: 1,
    });
    expect(await ok(ann.get('/api/forum/stats'))).toEqual({ totalPosts: 4, totalUsers: 2 });
    const hours = await ok(bob.get('/api/admin/activity'));
    const sum = (name) => hours.reduce((total, hour) => total + hour[name], 0);
    expect([hours.length, sum('posts'), sum('replies')]).toEqual([24, 4, 3]);
  });

  it('gives each older post exactly once to someone who follows Link while others post', async () => {
    const seen = [];
    let path = '/api/posts?sortBy=newest&limit=2';
    while (path) {
      const { body, headers } = await forum.guest().get(path);
      seen.push(...body.map(({ title }) => title));
      await createPost(ann, { title: 'Late' });
      path = /^<(.+)>; rel="next"$/.exec(headers.get('Link') ?? '')?.[1];
    }
    expect(seen).toEqual(['D', 'C', 'B', 'A']);
  });
});
