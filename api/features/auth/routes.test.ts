import { expect, it } from 'vitest';
import { PASSWORD, withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';

const forum = withForum();

it('signs up, out and in', async () => {
  const member = await forum.member('Søren_PLC');
  expect((await member.get('/api/auth/user')).body).toEqual(member.user);
  const tab = await watch(member);
  expect((await member.get('/api/logout')).status).toBe(302);
  await expect.poll(() => tab.socket.connected).toBe(false);
  expect((await member.get('/api/auth/user')).status).toBe(401);
  await member.post('/api/auth/login', { username: 'SØREN_plc', password: PASSWORD });
  expect((await member.get('/api/auth/user')).body).toEqual(member.user);
  const [quick] = await signedInMembers(forum, 3);
  expect((await quick.get('/api/auth/user')).body).toEqual(quick.user);
});
