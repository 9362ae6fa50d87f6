import { beforeAll, expect, it } from 'vitest';
import { openToThePublic } from '@api/db/migrations/004-open-to-the-public';
import { MailboxModel } from '@api/db/models/mailbox';
import { UserModel } from '@api/db/models/user';
import { emailFields } from '@api/features/members/names';
import { bearerOf, isSignedIn, memberWithPassword, secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { PASSWORD, withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const until = '2999-01-31T12:00:00.000Z';
let admin;
let signUps = 0;

beforeAll(async () => {
  admin = await forum.admin();
});

const path = ({ user }) => `/api/users/${user.id}/ban`;
const withAddress = (email, fields) =>
  memberWithPassword(forum, { ...emailFields(email), ...fields });
const signIn = ({ user }, password = PASSWORD) =>
  forum.guest().post('/api/auth/login', { username: user.username, password });
const listed = async ({ user }) =>
  (await ok(admin.get('/api/admin/members?only=banned'))).find(({ id }) => id === user.id);
const logOf = async ({ user }) =>
  (await ok(admin.get('/api/admin/log')))
    .filter(({ member }) => member?.id === user.id)
    .map(({ action, subject }) => [action, subject]);

async function signUp(email) {
  const account = { username: `again${++signUps}`, email, password: PASSWORD };
  return (await forum.guest().post('/api/auth/register', account)).status;
}

it('tells the member why and for how long, and nobody who lacks their password', async () => {
  const member = await memberWithPassword(forum);
  const link = await ok(admin.post(`/api/users/${member.user.id}/reset-link`));
  const [tab, dashboard] = [await watch(member), await watch(admin, ['moderation'])];
  await ok(admin.put(path(member), { reason: ' Selling <keys> ', until }));

  expect(await tab.next('account:banned')).toEqual({ reason: 'Selling <keys>', until });
  await dashboard.next('admin:changed', ({ list }) => list === 'members');
  const message =
    'This account has been banned until Jan 31, 2999, 12:00 UTC. Reason: Selling <keys>';
  const reset = { token: secretIn(link.url), password: 'another password' };
  for (const answer of [
    await signIn(member),
    await forum.guest().post('/api/auth/reset-password', reset),
  ])
    expect(answer).toMatchObject({ status: 403, body: { message } });
  expect(JSON.stringify((await signIn(member, 'wrong')).body)).not.toMatch(/ban|keys/);
});

it('changes what a second ban names, and keeps the rest', async () => {
  const member = await forum.member();
  const ban = async (input) => (await ok(admin.put(path(member), input))).ban;
  expect(await ban({ reason: 'Ads', until: '2999-01-31T14:00+02:00' })).toEqual({
    reason: 'Ads',
    until,
  });
  expect(await ban()).toEqual({ reason: 'Ads', until });
  expect(await ban({ reason: 'More ads' })).toEqual({ reason: 'More ads', until });
  await ban({ until: null });
  expect((await listed(member)).ban).toEqual({ reason: 'More ads', until: null });
  expect(await logOf(member)).toEqual([
    ['member.change-ban', 'More ads'],
    ['member.change-ban', 'More ads'],
    ['member.ban', 'Ads'],
  ]);
});

it('refuses an end that is past or no date', async () => {
  const member = await forum.member();
  for (const bad of ['2020-01-01', '2999-02-30', '2999-13-01', '2999-01-01T12:00', 'soon', '', 7]) {
    const { status, body } = await admin.put(path(member), { until: bad });
    expect([bad, status, Object.keys(body.errors)]).toEqual([bad, 400, ['until']]);
  }
  expect(await isSignedIn(member)).toBe(true);
});

it('ends on time, and is cleared after a restart too', async () => {
  const member = await withAddress('timed@example.com');
  const token = await bearerOf(member);
  await ok(admin.put(path(member), { until }));
  expect(await isSignedIn(forum.guest(), token)).toBe(false);

  await UserModel.updateOne({ _id: member.user.id }, { bannedUntil: new Date() });
  expect(await isSignedIn(forum.guest(), token)).toBe(true);
  expect((await signIn(member)).status).toBe(200);
  expect(await signUp('timed+2@example.com')).toBe(201);
  await forum.restart();
  await expect.poll(() => listed(member)).toBeUndefined();
  expect((await logOf(member)).map(([action]) => action)).toEqual([
    'member.ban-ended',
    'member.ban',
  ]);
});

it('bars every spelling of the address until it is lifted', async () => {
  const [member, other] = [
    await withAddress('Sample.Name+a@gmail.com'),
    await withAddress('a.b@example.com'),
  ];
  expect(await signUp('sample.name+b@gmail.com')).toBe(201);
  await ok(admin.put(path(member), { purge: true }));
  await ok(admin.put(path(other)));

  for (const email of ['sample.name@gmail.com', 'SAMPLENAME+2@googlemail.com', 'A.B+2@example.com'])
    expect([email, await signUp(email)]).toEqual([email, 409]);
  const change = { email: 'a.b+3@example.com', currentPassword: PASSWORD };
  expect(
    (await (await memberWithPassword(forum)).put('/api/auth/email', change)).body.errors,
  ).toEqual({
    email: 'That e-mail address belongs to a banned account',
  });
  expect(await signUp('ab@example.com')).toBe(201);

  await ok(admin.delete(path(member)));
  expect(await signUp('samplename+2@gmail.com')).toBe(201);
});

it('bars the address of an account that was deleted first', async () => {
  const member = await withAddress('gone@example.com');
  await ok(member.delete('/api/users/me'));
  const expiry = async () => (await MailboxModel.findById(member.user.id).lean()).expiresAt;
  expect(await expiry()).toBeInstanceOf(Date);
  expect(await signUp('gone+1@example.com')).toBe(201);

  await ok(admin.put(path(member), { purge: true }));
  expect(await expiry()).toBeNull();
  expect(await signUp('gone@example.com')).toBe(409);
  await ok(admin.delete(path({ user: await listed(member) })));
  expect(await signUp('gone@example.com')).toBe(201);
});

it('bars the addresses of those who were banned before the upgrade', async () => {
  const member = await withAddress('old@example.com', { isBanned: true });
  await UserModel.updateOne({ _id: member.user.id }, { $unset: { banReason: 1, bannedUntil: 1 } });
  await openToThePublic();
  expect(await signUp('old+2@example.com')).toBe(409);
  expect((await listed(member)).ban).toEqual({ reason: null, until: null });
  expect((await signIn(member)).body.message).toBe('This account has been banned');
});
