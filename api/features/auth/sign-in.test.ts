import { afterEach, describe, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { disconnect } from '@api/db/connection';
import { SessionModel } from '@api/db/models/session';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { endSessions } from '@api/features/credentials/sessions';
import { isSignedIn, memberWithPassword, signInAgain } from '@api/testing/accounts';
import { PASSWORD, withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
afterEach(() => {
  Object.assign(config(), { publicUrl: forum.url, rateLimits: false });
});

const register = (fields, client = forum.guest(), headers = {}) =>
  client.post(
    '/api/auth/register',
    { email: `${crypto.randomUUID()}@example.com`, password: PASSWORD, ...fields },
    headers,
  );
const logIn = (username, password = PASSWORD, headers = {}) =>
  forum.guest().post('/api/auth/login', { username, password }, headers);
const sessionOf = ({ user }) => ({ 'data.userId': user.id });

describe('signing up', () => {
  it('signs the member in, and makes no admin of the first', async () => {
    const reader = await watch(forum.guest(), ['feed']);
    const client = forum.guest();
    const { status, body, headers } = await register(
      { username: 'Søren_PLC', email: 'S@Example.com', isAdmin: true },
      client,
    );

    expect(status).toBe(201);
    expect(body).toMatchObject({ username: 'Søren_PLC', email: 'S@Example.com', isAdmin: false });
    expect(headers.getSetCookie().at(-1)).toMatch(/samesite=lax; httponly/);
    expect((await client.get('/api/auth/user')).body).toEqual(body);
    await reader.next('stats', ({ totalUsers }) => totalUsers === 1);
  });

  it('stores neither the password nor the session key', async () => {
    const client = forum.guest();
    const { body } = await register({ username: 'हिन्दी' }, client);
    expect((await UserModel.findById(body.id)).passwordHash).toMatch(/^scrypt\$16384\$8\$5\$/);
    expect(client.cookie).not.toContain(
      (await SessionModel.findOne({ 'data.userId': body.id }))._id,
    );
  });

  it.each(['王工', '𠮷田', 'ゆき', 'リー', '민수', '지훈'.normalize('NFD')])(
    'takes the two letters of %s as a name',
    async (username) => {
      const { status, body } = await register({ username });
      expect([status, body.username]).toEqual([201, username.normalize()]);
    },
  );

  it.each([
    ['username', 'ab'],
    ['username', '王'],
    ['username', '王a'],
    ['username', '王。'],
    ['username', '김\u3164'],
    ['username', 'a'.repeat(31)],
    ['username', 'two words'],
    ['username', 'a@b.c'],
    ['username', 'admin\u3164'],
    ['username', { $ne: null }],
    ['email', 'nobody'],
    ['email', 'a@example.com\r\nBcc: b@example.com'],
    ['email', undefined],
    ['password', 'seven77'],
    ['password', 'a'.repeat(257)],
  ])('names a bad %s (case %#)', async (field, value) => {
    const { status, body } = await register({ username: 'fine', [field]: value });
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('gives a name or address to one member, in any case or Unicode form', async () => {
    const answers = await Promise.all(
      ['Café', 'CAFE\u0301', 'ｃａｆé'].map((username) => register({ username })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    const { email } = answers.find(({ status }) => status === 201).body;
    expect(
      (await register({ username: 'other', email: email.toUpperCase() })).body.errors,
    ).toHaveProperty('email');
    expect((await register({ username: 'Deleted-99' })).status).toBe(409);
  });
});

describe('signing in', () => {
  it('takes the username or the address, in any case', async () => {
    const { user } = await memberWithPassword(forum, { username: 'Straße' });
    expect((await logIn('STRASSE')).body).toEqual(user);
    expect((await logIn(user.email.toUpperCase())).body).toEqual(user);
  });

  it('answers a wrong password, an unknown name and an account with no password alike', async () => {
    const [member, imported] = [await memberWithPassword(forum), await forum.member()];
    const answers = [
      await logIn(member.user.username, 'wrong'),
      await logIn('nobody'),
      await logIn(imported.user.username),
    ];
    for (const { status, body } of answers) expect([status, body]).toEqual([401, answers[0].body]);
    expect((await logIn({ $gt: '' })).status).toBe(400);
  });

  it('replaces the session that the browser had', async () => {
    const member = await memberWithPassword(forum);
    const { cookie } = member;
    await member.post('/api/auth/login', { username: member.user.username, password: PASSWORD });
    expect(await isSignedIn(member)).toBe(true);
    expect(await isSignedIn(forum.guest(), { cookie })).toBe(false);
  });

  it('refuses a banned member, whose session stops too', async () => {
    const member = await memberWithPassword(forum, { isBanned: true });
    expect((await logIn(member.user.username)).status).toBe(403);
    expect(await isSignedIn(member)).toBe(false);
  });

  it('stops after ten wrong passwords, but not for colleagues at the same address', async () => {
    config().rateLimits = true;
    const [{ user }, colleague] = [
      await memberWithPassword(forum),
      await memberWithPassword(forum),
    ];
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        logIn(index % 2 ? user.email : user.username, 'wrong'),
      ),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

    const { status, headers, body } = await logIn(user.username);
    expect([status, body.message]).toEqual([
      429,
      expect.stringMatching(/Try again in \d+ minutes/),
    ]);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await logIn(colleague.user.username)).status).toBe(200);
  });

  it('is reached from /api/login, which returns to this site only', async () => {
    const go = async (client, to) =>
      (await client.get(`/api/login?returnTo=${to}`)).headers.get('location');
    expect(await go(forum.guest(), '/posts/7')).toBe('/sign-in?returnTo=%2Fposts%2F7');
    expect(await go(forum.guest(), '//other.example')).toBe('/sign-in?returnTo=%2Fhome');
    expect(await go(await forum.member(), '/posts/7')).toBe('/posts/7');
  });
});

describe('a session', () => {
  it('ends with its sockets on signing out, and leaves the member’s others', async () => {
    const member = await memberWithPassword(forum);
    const { cookie } = member;
    const phone = await signInAgain(forum, member);
    const [tab, phoneTab] = [await watch(member), await watch(phone)];

    expect((await member.get('/api/logout')).headers.get('location')).toBe('/');
    await expect.poll(() => tab.socket.connected).toBe(false);
    expect(await isSignedIn(forum.guest(), { cookie })).toBe(false);
    expect(await phoneTab.subscribe('feed')).toEqual({ ok: true });
    expect((await forum.guest().get('/api/logout')).status).toBe(302);
  });

  it('cannot be ended by another site', async () => {
    const member = await forum.member();
    expect((await member.get('/api/logout', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
    expect(await isSignedIn(member)).toBe(true);
  });

  it.each([
    [
      'has expired',
      (member) =>
        SessionModel.updateOne(sessionOf(member), { expiresAt: new Date(Date.now() - 1) }).then(
          () => member.cookie,
        ),
    ],
    ['has a wrong signature', async (member) => member.cookie.replace(/sig=.../, 'sig=---')],
    ['has no signature', async (member) => member.cookie.split(';')[0]],
  ])('counts for nothing if it %s, on a socket too', async (_name, spoil) => {
    const cookie = await spoil(await forum.admin());
    expect((await forum.guest().get('/api/auth/user', { cookie })).body).toEqual({
      message: 'Unauthorized',
    });
    const socket = await watch(forum.guest(), [], { extraHeaders: { cookie } });
    expect((await socket.subscribe('admin')).ok).toBe(false);
  });

  it('is void if it was stored just after all were ended', async () => {
    const member = await forum.member();
    const late = await SessionModel.findOne(sessionOf(member)).lean();
    await transaction([], (tx) => endSessions(tx, member.user.id));
    await SessionModel.create(late);
    expect(await isSignedIn(member)).toBe(false);
  });

  it('does not keep the page from loading while the database is away', async () => {
    const member = await forum.member();
    await disconnect();
    const [page, user] = [await member.get('/profile'), await member.get('/api/auth/user')];
    await forum.restart();
    expect(page.headers.get('content-type')).toContain('text/html');
    expect(user.status).toBe(503);
  });

  it('is renewed by a visit near its end, and survives a restart', async () => {
    const member = await forum.member();
    await SessionModel.updateOne(sessionOf(member), { expiresAt: new Date(Date.now() + 60_000) });
    await member.get('/api/auth/user');
    expect((await SessionModel.findOne(sessionOf(member))).expiresAt - Date.now()).toBeGreaterThan(
      29 * 86_400_000,
    );
    await forum.restart();
    expect(await isSignedIn(member)).toBe(true);
  });
});

describe('behind a TLS proxy', () => {
  const proxied = { 'x-forwarded-proto': 'https' };

  it('names TRUST_PROXY while it is off, and makes no account', async () => {
    config().publicUrl = 'https://forum.example';
    const { status, body } = await register({ username: 'proxied' }, forum.guest(), proxied);
    expect([status, body.message]).toEqual([403, expect.stringContaining('TRUST_PROXY=on')]);
    expect(await UserModel.exists({ username: 'proxied' })).toBeNull();
  });

  it('sets a secure cookie once it is on', async () => {
    await forum.restart({ trustProxy: true, publicUrl: 'https://forum.example' });
    const { headers } = await register({ username: 'proxied' }, forum.guest(), proxied);
    expect(headers.getSetCookie().at(-1)).toContain('; secure');
  });
});
