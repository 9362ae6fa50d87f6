import { describe, expect, it, onTestFinished } from 'vitest';
import { config } from '@api/config/config';
import { LinkModel } from '@api/db/models/link';
import { OutboxModel } from '@api/db/models/outbox';
import {
  bearerOf,
  isSignedIn,
  memberWithPassword,
  secretIn,
  signInAgain,
} from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { PASSWORD, withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const NEW_PASSWORD = 'a new pässword';

async function resetTokenFor({ user }) {
  const admin = await forum.admin();
  return secretIn((await ok(admin.post(`/api/users/${user.id}/reset-link`))).url);
}
const reset = (token, password = NEW_PASSWORD, client = forum.guest()) =>
  client.post('/api/auth/reset-password', { token, password });

describe('changing the password', () => {
  it('ends the other sessions and the open reset links, and keeps this one live', async () => {
    const member = await memberWithPassword(forum);
    const other = await signInAgain(forum, member);
    const [ownTab, otherTab] = [await watch(member), await watch(other)];
    const token = await resetTokenFor(member);

    await ok(
      member.put('/api/auth/password', { currentPassword: PASSWORD, password: NEW_PASSWORD }),
    );
    await expect.poll(() => otherTab.socket.connected).toBe(false);
    expect([await isSignedIn(member), await isSignedIn(other)]).toEqual([true, false]);
    expect(await ownTab.subscribe('feed')).toEqual({ ok: true });
    expect((await reset(token)).status).toBe(400);
    await expect(signInAgain(forum, member)).rejects.toThrow('401');
    await signInAgain(forum, member, NEW_PASSWORD.normalize('NFD'));
  });

  it('needs a member with a password, the current one, and a long enough new one', async () => {
    const member = await memberWithPassword(forum);
    const change = (client, fields) =>
      client.put('/api/auth/password', {
        currentPassword: PASSWORD,
        password: NEW_PASSWORD,
        ...fields,
      });
    expect((await change(member, { currentPassword: 'wrong' })).body.errors).toHaveProperty(
      'currentPassword',
    );
    expect((await change(member, { password: 'short' })).body.errors).toHaveProperty('password');
    expect((await change(await forum.member())).status).toBe(409);
    expect((await change(forum.guest())).status).toBe(401);
  });
});

describe('a reset link', () => {
  it('survives being previewed, works once, and ends all sessions and tokens', async () => {
    const member = await memberWithPassword(forum);
    const bearer = await bearerOf(member);
    const token = await resetTokenFor(member);
    const browser = forum.guest();
    await browser.get(`/reset-password?token=${token}`);
    const preview = await browser.get(`/api/auth/link?purpose=reset&token=${token}`);
    expect(preview.body.username).toBe(member.user.username);
    expect((await reset(token, 'short')).status).toBe(400);

    const answers = await Promise.all([
      reset(token, NEW_PASSWORD, browser),
      reset(token, NEW_PASSWORD, browser),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await browser.get('/api/auth/user')).body).toEqual(member.user);
    expect([await isSignedIn(member), await isSignedIn(forum.guest(), bearer)]).toEqual([
      false,
      false,
    ]);
  });

  it('lets the member in again after ten wrong passwords', async () => {
    const member = await memberWithPassword(forum);
    const token = await resetTokenFor(member);
    config().rateLimits = true;
    onTestFinished(() => void (config().rateLimits = false));
    await Promise.allSettled(Array.from({ length: 10 }, () => signInAgain(forum, member, 'wrong')));
    await expect(signInAgain(forum, member)).rejects.toThrow('429');

    await ok(reset(token));
    expect(await isSignedIn(await signInAgain(forum, member, NEW_PASSWORD))).toBe(true);
  });

  it('expires, and serves no other purpose', async () => {
    const token = await resetTokenFor(await memberWithPassword(forum));
    expect((await forum.guest().post('/api/auth/verify-email', { token })).status).toBe(400);
    expect((await forum.guest().get(`/api/auth/link?purpose=setup&token=${token}`)).status).toBe(
      400,
    );
    await LinkModel.updateMany({}, { expiresAt: new Date(Date.now() - 1) });
    expect((await reset(token)).body.message).toBe('This link has expired or was already used');
  });

  it('lets no banned member in', async () => {
    expect(
      (await reset(await resetTokenFor(await memberWithPassword(forum, { isBanned: true }))))
        .status,
    ).toBe(403);
  });

  it('is made by signed-in admins only, for accounts that have a password', async () => {
    const [admin, member] = [await forum.admin(), await memberWithPassword(forum)];
    const ask = async (client, id, headers) =>
      (await client.post(`/api/users/${id}/reset-link`, undefined, headers)).status;
    expect(await ask(forum.guest(), member.user.id)).toBe(401);
    expect(await ask(member, member.user.id)).toBe(403);
    expect(await ask(forum.guest(), member.user.id, await bearerOf(admin))).toBe(403);
    expect([
      await ask(admin, 'x'),
      await ask(admin, 9999),
      await ask(admin, admin.user.id),
    ]).toEqual([400, 404, 409]);
  });
});

describe('changing the address', () => {
  it('needs the password and a free address, and leaves it unconfirmed', async () => {
    const [member, other] = [
      await memberWithPassword(forum, { isEmailVerified: true }),
      await memberWithPassword(forum),
    ];
    const change = (email, currentPassword = PASSWORD, client = member) =>
      client.put('/api/auth/email', { email, currentPassword });
    expect((await change('new@example.com', 'wrong')).status).toBe(400);
    expect((await change('no address')).status).toBe(400);
    expect((await change(other.user.email)).status).toBe(409);
    expect((await change('new@example.com', PASSWORD, forum.guest())).status).toBe(401);
    expect((await change(member.user.email)).body.isEmailVerified).toBe(true);
    expect((await change('new@example.com')).body).toMatchObject({
      email: 'new@example.com',
      isEmailVerified: false,
    });
  });
});

it('with no mail server, says so and queues nothing', async () => {
  const member = await memberWithPassword(forum);
  const forgot = await forum
    .guest()
    .post('/api/auth/forgot-password', { email: member.user.email });
  expect([forgot.status, forgot.body.message]).toEqual([
    409,
    expect.stringContaining('sends no mail'),
  ]);
  expect((await member.post('/api/auth/verification')).status).toBe(409);
  expect(await OutboxModel.countDocuments()).toBe(0);
});
