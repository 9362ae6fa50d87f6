import { expect, it } from 'vitest';
import { memberWithPassword, secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { PASSWORD, withForum } from '@api/testing/forum';
import { createGroupOf } from '@api/testing/private-sections';

const forum = withForum({ privateForum: true });

const register = (username, invitation) =>
  forum.guest().post('/api/auth/register', {
    username,
    email: `${username}@example.com`,
    password: PASSWORD,
    invitation,
  });

it('is needed to sign up on a private forum', async () => {
  expect((await register('stranger')).body.message).toContain('needs an invitation');
  expect((await register('stranger', '')).status).toBe(403);
  expect((await register('stranger', 'guessed')).status).toBe(400);
});

it('admits one person, and outlasts a failed attempt', async () => {
  const admin = await forum.admin('taken');
  const { url, isMailed, id } = await ok(admin.post('/api/invitations'));
  expect(isMailed).toBe(false);
  expect((await admin.get('/api/invitations')).body).toMatchObject([{ id, email: null }]);
  expect((await register('taken', secretIn(url))).status).toBe(409);

  const answers = await Promise.all(
    ['first', 'second'].map((name) => register(name, secretIn(url))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);
  expect((await admin.get('/api/invitations')).body).toEqual([]);
});

it('confirms the address that it was made for, and no other', async () => {
  const admin = await forum.admin();
  const invite = async (email) =>
    secretIn((await ok(admin.post('/api/invitations', { email }))).url);
  expect(
    (await register('invited', await invite('Invited@example.com'))).body.isEmailVerified,
  ).toBe(true);
  expect((await register('friend', await invite('someone@example.com'))).body.isEmailVerified).toBe(
    false,
  );
});

it('can be revoked', async () => {
  const admin = await forum.admin();
  const { id, url } = await ok(admin.post('/api/invitations'));
  expect((await admin.delete(`/api/invitations/${id}`)).status).toBe(204);
  expect((await admin.delete(`/api/invitations/${id}`)).status).toBe(404);
  expect((await register('late', secretIn(url))).status).toBe(400);
});

it('is for admins, and for good addresses that have no account', async () => {
  const [admin, member] = [await forum.admin(), await memberWithPassword(forum)];
  for (const [method, path] of [
    ['GET', '/api/invitations'],
    ['POST', '/api/invitations'],
    ['DELETE', '/api/invitations/1'],
  ]) {
    expect((await forum.guest().request(method, path)).status).toBe(401);
    expect((await member.request(method, path)).status).toBe(403);
  }
  expect((await admin.post('/api/invitations', { email: 'nobody' })).status).toBe(400);
  expect((await admin.post('/api/invitations', { email: member.user.email })).status).toBe(409);
});

it('puts the new member in its groups, of those that are left', async () => {
  const admin = await forum.admin();
  const [kept, deleted] = [await createGroupOf(admin), await createGroupOf(admin)];
  const invite = () => admin.post('/api/invitations', { groupIds: [kept.id, deleted.id] });
  const { url } = await ok(invite());
  await ok(admin.delete(`/api/groups/${deleted.id}`));
  expect((await invite()).body.errors).toEqual({ groupIds: 'One of those groups does not exist' });

  await ok(register('customer', secretIn(url)));
  expect(await ok(admin.get('/api/admin/members?search=customer'))).toMatchObject([
    { groupIds: [kept.id] },
  ]);
});
