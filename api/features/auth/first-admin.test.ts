import { beforeEach, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { LinkModel } from '@api/db/models/link';
import { UserModel } from '@api/db/models/user';
import { memberWithPassword, secretIn } from '@api/testing/accounts';
import { PASSWORD, withForum } from '@api/testing/forum';
import { prepareFirstAdmin } from './first-admin';

const forum = withForum({ privateForum: true });
beforeEach(async () => {
  config().firstAdmin = null;
  await Promise.all([UserModel.deleteMany(), LinkModel.deleteMany()]);
});

const setUp = (token, username = 'founder') =>
  forum.guest().post('/api/auth/setup', {
    token,
    username,
    email: `${username}@example.com`,
    password: PASSWORD,
  });

it('is made from the settings, once, however many servers start', async () => {
  config().firstAdmin = { username: 'root', password: PASSWORD };
  expect(await Promise.all([prepareFirstAdmin(), prepareFirstAdmin()])).toEqual([null, null]);
  expect((await forum.guest().post('/api/auth/login', config().firstAdmin)).body.isAdmin).toBe(
    true,
  );
  expect(await UserModel.countDocuments()).toBe(1);
});

it('is never whoever registered the name in the settings', async () => {
  await memberWithPassword(forum, { username: 'Root' });
  config().firstAdmin = { username: 'root', password: PASSWORD };
  expect(await prepareFirstAdmin()).toContain(`${forum.url}/setup?token=`);
  expect(await UserModel.exists({ isAdmin: true })).toBeNull();
});

it('is made by one of the printed links, which spends them all', async () => {
  const tokens = [secretIn(await prepareFirstAdmin()), secretIn(await prepareFirstAdmin())];
  expect((await setUp('guessed')).status).toBe(400);
  expect((await setUp(tokens[0], 'x')).status).toBe(400);
  const answers = await Promise.all(tokens.map((token, index) => setUp(token, `founder${index}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);
  expect(await UserModel.countDocuments({ isAdmin: true })).toBe(1);
  expect(await prepareFirstAdmin()).toBeNull();
});

it('can be a member who is already signed in', async () => {
  const token = secretIn(await prepareFirstAdmin());
  const member = await memberWithPassword(forum);
  expect((await forum.guest().put('/api/auth/setup', { token })).status).toBe(401);
  expect((await member.put('/api/auth/setup', { token: 'guessed' })).status).toBe(400);
  expect((await member.put('/api/auth/setup', { token })).body.isAdmin).toBe(true);
});

it('is not made by a link once there is an admin by other means', async () => {
  const token = secretIn(await prepareFirstAdmin());
  await forum.admin();
  expect((await setUp(token)).status).toBe(409);
});
