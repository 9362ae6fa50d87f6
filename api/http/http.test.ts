import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();

describe('a request body', () => {
  const json = { 'content-type': 'application/json' };
  const huge = JSON.stringify({ title: 'x'.repeat(2 * 2 ** 20) });

  it.each([
    ['cut off', '{"title":', json, 400, 'The request body is not a valid JSON object'],
    ['a list', '[]', json, 400, 'The request body must be a JSON object'],
    ['a form', 'title=x', { 'content-type': 'application/x-www-form-urlencoded' }, 415, 'as JSON'],
    ['too large', huge, json, 413, 'at most 2 MB'],
    [
      'too large once inflated',
      gzipSync(huge),
      { ...json, 'content-encoding': 'gzip' },
      413,
      'at most 2 MB',
    ],
    [
      'keyed by names that objects have',
      '{"constructor":1,"toString":1}',
      json,
      400,
      'Title is required',
    ],
  ])('that is %s is refused with the cause', async (_name, body, headers, status, message) => {
    const { cookie } = await forum.member();
    const response = await fetch(`${forum.url}/api/posts`, {
      method: 'POST',
      body,
      headers: { ...headers, cookie },
    });
    expect([response.status, (await response.json()).message]).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  });
});

it('takes a write from the forum’s own pages', async () => {
  const member = await forum.member();
  const { id } = await createPost(member);
  const headers = { origin: forum.url, 'sec-fetch-site': 'same-origin' };
  expect((await member.put(`/api/posts/${id}/like`, undefined, headers)).status).toBe(200);
});

it('sends pages with a policy that allows no inline or foreign script', async () => {
  const { headers } = await forum.guest().get('/home');
  expect(headers.get('content-security-policy')).toContain("default-src 'self';");
  expect(headers.get('content-security-policy')).not.toContain('script-src');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

it('answers an unknown call with JSON, and an unknown page with the app, both 404', async () => {
  expect(await forum.guest().get('/api/nothing')).toMatchObject({
    status: 404,
    body: { message: 'Route not found' },
  });
  expect(await forum.guest().get('/nothing')).toMatchObject({
    status: 404,
    body: expect.stringContaining('id="root"'),
  });
});

it('serves hashed assets compressed and for good, and a missing one as 404', async () => {
  const folder = join(config().webDir, 'assets');
  await mkdir(folder);
  await writeFile(join(folder, 'app-1a2b.js'), 'run()');
  await writeFile(join(folder, 'app-1a2b.js.gz'), gzipSync('run()'));
  const { body, headers } = await forum.guest().get('/assets/app-1a2b.js');
  expect([body, headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'run()',
    'gzip',
    'public, max-age=31536000, immutable',
  ]);
  const missing = await forum.guest().get('/assets/app-old.js');
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
});

describe('limits and lists', () => {
  it('counts characters, not halves of them', async () => {
    const member = await forum.member();
    const title = '🔧'.repeat(300);
    expect((await createPost(member, { title })).title).toBe(title);
    await expect(createPost(member, { title: `${title}!` })).rejects.toThrow('at most 300');
  });

  it('names the limit for a whole log pasted into a search', async () => {
    const { status, body } = await forum.guest().get(`/api/posts?search=${'a'.repeat(20_000)}`);
    expect([status, body.message]).toEqual([400, expect.stringContaining('at most 1,000')]);
  });

  it('gives the total of a list that is not paged', async () => {
    const { headers, body } = await forum.guest().get('/api/sections');
    expect(headers.get('x-total-count')).toBe(String(body.length));
  });

  it('has no list of posts for a member who does not exist', async () => {
    expect((await forum.guest().get('/api/users/9999/posts')).status).toBe(404);
  });
});
