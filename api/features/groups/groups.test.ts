import { beforeAll, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { createGroupOf, membershipPath } from '@api/testing/private-sections';

const forum = withForum();
let admin;
beforeAll(async () => {
  admin = await forum.admin();
});

const create = (name) => admin.post('/api/groups', { name });
const find = async ({ id }) => (await ok(admin.get('/api/groups'))).find((one) => one.id === id);
const membersOf = async ({ id }) =>
  (await ok(admin.get(`/api/admin/members?groupId=${id}`))).map((member) => member.id);

it('gives a name to one group, in any letter case', async () => {
  const [night, day] = [await ok(create(' Night shift ')), await ok(create('Day shift'))];
  expect(night).toEqual({ id: expect.any(Number), name: 'Night shift', memberCount: 0 });

  const taken = { status: 409, body: { errors: { name: expect.stringContaining('already') } } };
  expect(await create('NIGHT SHIFT')).toMatchObject(taken);
  expect(await admin.put(`/api/groups/${day.id}`, { name: 'night shift' })).toMatchObject(taken);
  await ok(admin.put(`/api/groups/${night.id}`, { name: 'Night Shift' }));
  expect((await find(night)).name).toBe('Night Shift');
  expect((await create(' ')).status).toBe(400);
});

it('lists numbered groups in the order of their numbers', async () => {
  for (const name of ['Line 10', 'line 2', 'Line 1']) await ok(create(name));
  const names = (await ok(admin.get('/api/groups'))).map(({ name }) => name);
  expect(names.filter((name) => /^line/i.test(name))).toEqual(['Line 1', 'line 2', 'Line 10']);
});

it('holds a member once, however often they are added or taken out', async () => {
  const [stays, leaves] = [await forum.member(), await forum.member()];
  const group = await createGroupOf(admin, [stays, stays, leaves]);
  expect((await find(group)).memberCount).toBe(2);

  await ok(admin.delete(membershipPath(group, leaves)));
  await ok(admin.delete(membershipPath(group, leaves)));
  expect(await membersOf(group)).toEqual([stays.user.id]);
});

it('knows no group or member that is gone', async () => {
  const [member, leaver] = [await forum.member(), await forum.member()];
  const group = await createGroupOf(admin, [member, leaver]);
  await ok(leaver.delete('/api/users/me'));
  expect((await find(group)).memberCount).toBe(1);
  expect((await admin.put(membershipPath(group, leaver))).status).toBe(404);

  await ok(admin.delete(`/api/groups/${group.id}`));
  expect([await find(group), await membersOf(group)]).toEqual([undefined, []]);
  expect((await admin.put(membershipPath(group, member))).status).toBe(404);
});
