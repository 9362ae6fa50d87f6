import { expect, it } from 'vitest';
import { AllowanceModel } from '@api/db/models/allowance';
import { PostModel } from '@api/db/models/post';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';
import { RATE_LIMITS } from './rate-limits';

const forum = withForum({ rateLimits: true });

/** What another server, or an earlier hour of work, would have left in the shared counter. */
function spent(name, who, points) {
  return AllowanceModel.create({
    key: `${name}:${who}`,
    points,
    expire: new Date(Date.now() + 300_000),
  });
}

it('stops a new account at its limit, and says when to try again', async () => {
  const member = await forum.member();
  for (let n = 0; n < RATE_LIMITS.post.newMember; n++) await createPost(member);
  const { status, headers, body } = await member.post('/api/posts', {
    title: 'T',
    content: 'x',
    sectionId: 2,
  });
  expect([status, body.message]).toEqual([
    429,
    expect.stringMatching(/^Too many posts\. Try again in \d+ minutes\.$/),
  ]);
  expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
  const stored = await PostModel.countDocuments({ authorId: member.user.id });
  expect(stored).toBe(RATE_LIMITS.post.newMember);
});

it('allows an older account more, and an admin any number', async () => {
  const [older, admin] = [
    await forum.member(undefined, { createdAt: new Date(0) }),
    await forum.admin(),
  ];
  await spent('post', `member:${older.user.id}`, RATE_LIMITS.post.member - 1);
  await spent('post', `member:${admin.user.id}`, 10_000);
  await createPost(older);
  await expect(createPost(older)).rejects.toThrow('429');
  await createPost(admin);
});

it.each([
  ['reply', 'POST', '/api/posts/1/comments', { content: 'x' }],
  ['like', 'POST', '/api/posts/1/like', undefined],
  ['upload', 'POST', '/api/objects/upload', {}],
  ['search', 'GET', '/api/posts?search=pump', undefined],
  ['search', 'GET', '/api/posts/1/related', undefined],
])('limits each %s, by a count that outlives the server', async (name, method, path, body) => {
  const member = await forum.member();
  await spent(name, `member:${member.user.id}`, RATE_LIMITS[name].newMember);
  expect((await member.request(method, path, body)).status).toBe(429);
});

it('limits subscriptions, and sign-ups by address', async () => {
  const member = await forum.member();
  await spent('subscribe', `member:${member.user.id}`, RATE_LIMITS.subscribe.newMember);
  expect(await (await watch(member)).subscribe('feed')).toEqual({
    ok: false,
    message: expect.stringContaining('Too many subscriptions'),
  });

  await spent('signUp', '127.0.0.1', RATE_LIMITS.signUp.address);
  const account = {
    username: 'late',
    email: 'late@example.com',
    password: 'correct horse battery',
  };
  expect((await forum.guest().post('/api/auth/register', account)).status).toBe(429);
});

it('is not met by 200 colleagues behind one address', async () => {
  const { id } = await createPost(await forum.member());
  const colleagues = await signedInMembers(forum, 200);
  const answers = await Promise.all(
    colleagues.flatMap((member) => [
      member.put(`/api/posts/${id}/like`),
      forum.guest().get('/api/tags?search=pump'),
    ]),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  expect(RATE_LIMITS.signUp.address).toBeGreaterThan(2 * colleagues.length);
});

it.each([
  ['203.0.113.7', ['203.0.113.7:51234', '10.0.0.1, 203.0.113.7:51235']],
  ['2001:db8::7', ['[2001:db8::7]:51234', '[2001:db8::7]', '2001:db8::7']],
])('counts a proxy’s %s as one address, whatever port it adds', async (address, forms) => {
  await forum.restart({ trustProxy: true });
  for (const name of ['search', 'subscribe']) await spent(name, address, RATE_LIMITS[name].address);
  for (const form of forms) {
    const extraHeaders = { 'x-forwarded-for': form };
    expect((await forum.guest().get('/api/tags', extraHeaders)).status).toBe(429);
    const watcher = await watch(forum.guest(), [], { extraHeaders });
    expect(await watcher.subscribe('feed')).toMatchObject({ ok: false });
  }
  const other = { 'x-forwarded-for': '203.0.113.8:51234' };
  expect((await forum.guest().get('/api/tags', other)).status).toBe(200);
});
