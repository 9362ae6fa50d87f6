import { beforeAll, describe, expect, it } from 'vitest';
import { hashPassword } from '@api/features/credentials/passwords';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, passwordHash;

beforeAll(async () => {
  [admin] = await signedInMembers(forum, 1, { isAdmin: true });
  passwordHash = await hashPassword(PASSWORD);
});

const ban = (member) => `/api/users/${member.user.id}/ban`;
const rights = (member) => `/api/users/${member.user.id}/admin`;
const list = (query) => ok(admin.get(`/api/admin/members?${new URLSearchParams(query)}`));

it.each([
  ['GET', '/api/flags'],
  ['DELETE', '/api/flags/1'],
  ['PUT', '/api/users/1/ban'],
  ['DELETE', '/api/users/1/ban'],
  ['PUT', '/api/users/1/admin'],
  ['DELETE', '/api/users/1/admin'],
  ['GET', '/api/admin/members'],
  ['GET', '/api/admin/deleted-posts'],
  ['GET', '/api/admin/log'],
])('keeps %s %s for admins, and checks its input', async (method, path) => {
  const [member] = await signedInMembers(forum, 1);
  expect((await forum.guest().request(method, path)).status).toBe(401);
  expect((await member.request(method, path)).status).toBe(403);
  const bad = method === 'GET' ? `${path}?limit=101` : path.replace('1', 'one');
  expect((await admin.request(method, bad)).status).toBe(400);
  if (method !== 'GET')
    expect((await admin.request(method, path.replace('1', '9999'))).status).toBe(404);
});

describe('a ban', () => {
  it('ends sessions, sockets and sign-in until it is lifted, and keeps the posts', async () => {
    const member = await forum.member('seller', { passwordHash });
    const post = await createPost(member);
    const { socket } = await watch(member);
    const signIn = () =>
      forum.guest().post('/api/auth/login', { username: member.user.username, password: PASSWORD });

    expect(await ok(admin.put(ban(member)))).toMatchObject({
      isBanned: true,
      isPurging: false,
      postCount: 1,
    });
    await expect.poll(() => socket.connected).toBe(false);
    expect((await member.get('/api/auth/user')).status).toBe(401);
    expect((await signIn()).status).toBe(403);
    expect((await forum.guest().get(`/api/posts/${post.id}`)).status).toBe(200);
    expect(await list({ only: 'banned' })).toMatchObject([{ id: member.user.id }]);

    expect((await admin.delete(ban(member))).status).toBe(204);
    expect((await member.get('/api/auth/user')).status).toBe(401);
    expect((await signIn()).status).toBe(200);
  });

  it('takes admin rights for good', async () => {
    const [other] = await signedInMembers(forum, 1, { isAdmin: true });
    await ok(admin.put(ban(other)));
    expect((await admin.put(rights(other))).status).toBe(409);
    await ok(admin.delete(ban(other)));
    expect(await list({ only: 'admins' })).toMatchObject([{ id: admin.user.id }]);
  });

  it('refuses a purge that is no boolean', async () => {
    const [member] = await signedInMembers(forum, 1);
    expect((await admin.put(ban(member), { purge: 'yes' })).status).toBe(400);
    expect((await member.get('/api/auth/user')).status).toBe(200);
  });
});

describe('admin rights', () => {
  it('are given and taken at once', async () => {
    const member = await forum.member('deputy', { passwordHash });
    expect(await ok(admin.put(rights(member)))).toMatchObject({ isAdmin: true });
    expect((await member.get('/api/flags')).status).toBe(200);
    await ok(admin.delete(rights(member)));
    expect((await member.get('/api/flags')).status).toBe(403);
  });

  it('stay with the last admin', async () => {
    expect((await admin.delete(rights(admin))).status).toBe(409);
    expect((await admin.put(ban(admin), { purge: true })).status).toBe(409);
    expect((await admin.get('/api/flags')).status).toBe(200);
  });

  it('stay with one of two admins who ban each other at once', async () => {
    const [rival] = await signedInMembers(forum, 1, { isAdmin: true });
    const answers = await Promise.all([admin.put(ban(rival)), rival.put(ban(admin))]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    if (answers[1].status === 200) admin = rival;
    expect(await list({ only: 'admins' })).toMatchObject([{ id: admin.user.id }]);
  });
});

describe('the member list', () => {
  it('finds part of a name or an address, in any letter case, as plain text', async () => {
    const email = 'night.shift@example.com';
    const member = await forum.member('Søren_PLC', { email, emailKey: email });
    await createReply(member, await createPost(member));
    const found = [{ username: 'Søren_PLC', email, postCount: 1, replyCount: 1 }];
    expect(await list({ search: '@SØREN' })).toMatchObject(found);
    expect(await list({ search: 'Night.Shift@' })).toMatchObject(found);
    for (const search of ['.*', '(', '\0', '\uFDFA'.repeat(254)])
      expect(await list({ search })).toEqual([]);
  });

  it('comes in pages, newest first, and holds no secret', async () => {
    const [older, newer] = await signedInMembers(forum, 2);
    const first = await admin.get('/api/admin/members?limit=1');
    const second = await admin.get(/<(.*)>/.exec(first.headers.get('link'))[1]);
    expect([...first.body, ...second.body].map(({ id }) => id)).toEqual([
      newer.user.id,
      older.user.id,
    ]);
    expect(JSON.stringify(await list({}))).not.toMatch(/password|epoch/i);
  });
});
