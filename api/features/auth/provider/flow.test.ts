import { generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { freePort } from '@api/system/free-port';
import { isSignedIn, memberWithPassword } from '@api/testing/accounts';
import { PASSWORD, withForum } from '@api/testing/forum';
import { startProvider } from '@api/testing/provider';

const forum = withForum();
let provider;

beforeAll(async () => {
  provider = await startProvider(forum.url);
});
afterAll(() => provider.stop());
beforeEach(() => {
  Object.assign(config(), { oidc: provider.settings, localAccounts: true, privateForum: false });
  Object.assign(provider.faults, { idToken: undefined, profile: undefined });
});

const follow = async (browser, url) => (await browser.get(url)).headers.get('location');

async function leave() {
  const browser = forum.guest();
  const away = await follow(browser, '/api/login/provider?returnTo=%2Fposts%2F7%23reply-9');
  return { browser, away, asked: new URL(away).searchParams };
}

async function signInAs(subject, claims) {
  if (claims) provider.people.set(subject, claims);
  const { browser, away } = await leave();
  const landing = await follow(browser, await provider.approve(away, subject));
  return { browser, landing, user: (await browser.get('/api/auth/user')).body };
}

describe('a sign-in through the provider', () => {
  it('makes an account from the claims, under a new session, and returns to the page', async () => {
    provider.people.set('1', {
      preferred_username: 'shift.lead@plant.example',
      given_name: 'Shift',
      family_name: 'Lead',
      email: 'shift.lead@plant.example',
      email_verified: true,
    });
    const { browser, away, asked } = await leave();
    expect(asked.get('code_challenge_method')).toBe('S256');
    const cookieBefore = browser.cookie;

    expect(await follow(browser, await provider.approve(away, '1'))).toBe('/posts/7#reply-9');
    expect((await browser.get('/api/auth/user')).body).toMatchObject({
      username: 'shift.lead',
      firstName: 'Shift',
      lastName: 'Lead',
      isEmailVerified: true,
      hasPassword: false,
      isAdmin: false,
      usernameChangeCount: 0,
    });
    expect(await isSignedIn(forum.guest(), { cookie: cookieBefore })).toBe(false);
  });

  it('does not get round two-step sign-in, while the forum has password accounts', async () => {
    const { user } = await signInAs('both', { preferred_username: 'both.ways' });
    await UserModel.updateOne({ _id: user.id }, { passwordHash: 'any', totpKey: 'A'.repeat(32) });
    const { browser, landing } = await signInAs('both');
    expect(landing).toContain('failure=twoStep');
    expect(await isSignedIn(browser)).toBe(false);

    config().localAccounts = false;
    expect((await signInAs('both')).user.id).toBe(user.id);
  });

  it('knows a person by subject, whatever else has changed', async () => {
    const first = await signInAs('2', { preferred_username: 'before', email: 'a@plant.example' });
    const second = await signInAs('2', { preferred_username: 'after', email: 'b@plant.example' });
    expect(second.user).toEqual(first.user);
    expect(first.user.isEmailVerified).toBe(false);
  });

  it.each([true, false])(
    'never joins an account by name or address (verified: %s)',
    async (verified) => {
      const { user: local } = await memberWithPassword(forum, { isAdmin: true });
      const claims = {
        preferred_username: local.username,
        email: local.email,
        email_verified: verified,
      };
      const { user } = await signInAs(`twin-${verified}`, claims);
      expect(user).toMatchObject({ username: `${local.username}2`, email: null, isAdmin: false });
    },
  );

  it('keeps people apart when their profiles cannot be read, or are of someone else', async () => {
    provider.faults.profile = { error: 'server_error' };
    const first = await signInAs('3');
    provider.faults.profile = { sub: '1', preferred_username: 'impostor' };
    const second = await signInAs('4');
    expect([first.user.username, second.user.username]).toEqual(['member', 'member2']);
  });

  // As from AD FS, whose claims are in the id token and whose userinfo has the subject alone.
  it.each([
    [{ upn: 'shift.a@plant.example', unique_name: 'PLANT\\u1001' }, 'shift.a'],
    [{ unique_name: 'PLANT\\shift.b' }, 'shift.b'],
    [{ unique_name: ['PLANT\\shift.c', 'Shift C'] }, 'shift.c'],
    [{ preferred_username: 'plant.example\\shift.d' }, 'shift.d'],
    [{ upn: 'shift_e_vendor.example#EXT#@plant.example' }, 'shift_e'],
    [{ upn: 'shift_f_vendor.example_EXT_@plant.example' }, 'shift_f'],
    [{ unique_name: 'live.com#shift.g@vendor.example' }, 'shift.g'],
    [{ preferred_username: '0b8f6c1e-52d7-4a39-9c41-7e2f3a6d5b10', name: 'Shift H' }, 'Shift_H'],
    [{ upn: 'si@plant.example', given_name: 'Shift', family_name: 'I' }, 'Shift_I'],
    [{ name: 7, nickname: 'shift.j' }, 'shift.j'],
    [{ name: 'Operator #4' }, 'Operator_4'],
    [{ name: '王工', upn: 'u1002@plant.example' }, '王工'],
  ])('names the person with %j %s', async (claims, username) => {
    provider.faults.idToken = (token) => provider.sign({ ...token, ...claims });
    expect((await signInAs(encodeURIComponent(username))).user.username).toBe(username);
  });

  it.each([
    ['shift.k', { error: 'invalid_token' }],
    ['shift.l', { sub: 'shift.l', preferred_username: '', email: null }],
  ])('keeps the token’s claims of %s when userinfo answers %j', async (username, profile) => {
    const claims = { preferred_username: username, email: `mail.${username}@plant.example` };
    provider.faults.idToken = (token) => provider.sign({ ...token, ...claims });
    provider.faults.profile = profile;
    expect((await signInAs(username)).user).toMatchObject({ username, email: claims.email });
  });

  it('takes no sign-in name for an e-mail address', async () => {
    provider.faults.idToken = (token) => provider.sign({ ...token, upn: 'shift.m@plant.example' });
    expect((await signInAs('m')).user).toMatchObject({ username: 'shift.m', email: null });
  });

  it('is the only way in with password accounts off, also on a private forum', async () => {
    const { user } = await memberWithPassword(forum);
    Object.assign(config(), { localAccounts: false, privateForum: true });
    const guest = forum.guest();
    const account = { username: user.username, email: 'x@example.com', password: PASSWORD };
    expect((await guest.post('/api/auth/login', account)).status).toBe(403);
    expect((await guest.post('/api/auth/register', account)).status).toBe(403);

    await guest.get(await provider.approve(await follow(guest, '/api/login'), '5'));
    expect(await isSignedIn(guest)).toBe(true);
    expect(await follow(guest, '/api/logout')).toBe('/sign-in');
  });

  it('starts from the forum’s own name when it was reached by the other loopback name', async () => {
    config().publicUrl = forum.url.replace('127.0.0.1', 'localhost');
    const location = await follow(forum.guest(), '/api/login/provider?returnTo=%2Fabout');
    expect(location).toBe(`${config().publicUrl}/api/login/provider?returnTo=%2Fabout`);
    config().publicUrl = forum.url;
  });
});

describe('a sign-in is refused', () => {
  const resigned = (change) => (claims) => provider.sign({ ...claims, ...change });
  const signedWith = (key, alg) => (claims) =>
    new SignJWT(claims).setProtectedHeader({ alg, kid: 'test' }).sign(key);

  it('not merely because the test signed the token again', async () => {
    provider.faults.idToken = resigned({});
    expect(await isSignedIn((await signInAs('6')).browser)).toBe(true);
  });

  it.each([
    ['is missing', async () => undefined],
    ['is unsigned', async (claims) => new UnsecuredJWT(claims).encode()],
    [
      'is signed by another key',
      async (claims) => signedWith((await generateKeyPair('RS256')).privateKey, 'RS256')(claims),
    ],
    ['is signed with a shared secret', signedWith(new Uint8Array(32), 'HS256')],
    ['has another issuer', resigned({ iss: 'https://other.example' })],
    ['has another audience', resigned({ aud: 'other' })],
    ['was issued to another client', resigned({ aud: ['forum', 'other'], azp: 'other' })],
    ['has expired', resigned({ exp: 1_000_000 })],
    ['never expires', resigned({ exp: undefined })],
    ['has another nonce', resigned({ nonce: 'other' })],
    ['names nobody', resigned({ sub: undefined })],
  ])('if the id token %s', async (_name, fault) => {
    provider.faults.idToken = fault;
    const { browser, landing } = await signInAs('6');
    expect(landing).toContain('failure=invalid');
    expect(await isSignedIn(browser)).toBe(false);
  });

  it.each([
    '/api/callback',
    '/api/callback/',
    '/API/Callback',
    '/api/%63allback',
    '/connect/oidc/callback',
  ])('if %s brings an id token and no code', async (path) => {
    const { browser, asked } = await leave();
    const claims = {
      iss: provider.settings.issuer,
      aud: 'forum',
      sub: '1',
      nonce: asked.get('nonce'),
      iat: 1,
      exp: 2 ** 32,
    };
    for (const token of [new UnsecuredJWT(claims).encode(), await provider.sign(claims)]) {
      const { status } = await browser.get(
        `${path}?state=${asked.get('state')}&id_token=${token}&access_token=x`,
      );
      expect(status).toBeLessThan(500);
    }
    expect(await isSignedIn(browser)).toBe(false);
  });

  it('in a browser that did not start it, and a second time', async () => {
    const [own, other] = [await leave(), await leave()];
    const callback = await provider.approve(own.away, '1');
    const cookie = own.browser.cookie;
    expect(await follow(other.browser, callback)).toContain('failure=expired');
    expect(await follow(forum.guest(), callback)).toContain('failure=expired');
    expect(await follow(own.browser, callback)).toBe('/posts/7#reply-9');
    expect((await forum.guest().get(callback, { cookie })).headers.get('location')).toContain(
      'failure=expired',
    );
  });

  it('with a code that the provider never gave', async () => {
    const { browser, asked } = await leave();
    expect(await follow(browser, `/api/callback?code=x&state=${asked.get('state')}`)).toContain(
      'failure=invalid',
    );
  });

  it('when the provider says no, keeping the way back', async () => {
    expect((await signInAs('')).landing).toBe(
      '/sign-in?returnTo=%2Fposts%2F7%23reply-9&failure=denied',
    );
  });

  it('for a banned member, who alone is told why, and for a new account with their address', async () => {
    const { user } = await signInAs('7', { name: 'Spam Bot', email: 'bot@plant.example' });
    await (await forum.admin()).put(`/api/users/${user.id}/ban`, { reason: 'Spam' });
    const { landing, browser } = await signInAs('7');
    expect(landing).toContain('failure=banned');
    expect((await browser.get('/api/auth/ban')).body).toEqual({ reason: 'Spam', until: null });

    const again = await signInAs('7b', { name: 'Spam Bot', email: 'Bot+2@plant.example' });
    expect(again.landing).toContain('failure=barred');
    expect((await again.browser.get('/api/auth/ban')).status).toBe(404);
  });

  it('while the provider is away, and where there is none', async () => {
    config().oidc = { ...provider.settings, issuer: `http://127.0.0.1:${await freePort()}` };
    expect(await follow(forum.guest(), '/api/login/provider')).toContain('failure=unreachable');
    config().oidc = null;
    expect((await forum.guest().get('/api/login/provider')).status).toBe(404);
    expect((await forum.guest().get('/api/callback?code=x')).status).toBe(404);
  });
});
