import { beforeAll, expect, it } from 'vitest';
import { memberWithPassword, secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';

const forum = withForum();
let owner;
beforeAll(async () => {
  owner = await memberWithPassword(forum, { isAdmin: true });
});

/** An invitation, and a reset link for the owner. */
async function makeLinks(maker) {
  return {
    invitation: secretIn((await ok(maker.post('/api/invitations'))).url),
    reset: secretIn((await ok(maker.post(`/api/users/${owner.user.id}/reset-link`))).url),
  };
}

const statusesOf = (links) =>
  Promise.all(
    Object.entries(links).map(async ([purpose, token]) => {
      const query = new URLSearchParams({ purpose, token });
      return (await forum.guest().get(`/api/auth/link?${query}`)).status;
    }),
  );

it.each([
  ['is banned', ({ user }) => owner.put(`/api/users/${user.id}/ban`)],
  ['is no longer an admin', ({ user }) => owner.delete(`/api/users/${user.id}/admin`)],
  ['deletes their account', (maker) => maker.delete('/api/users/me')],
])('lists open links with their maker, and ends them when the maker %s', async (_, endRights) => {
  const maker = await forum.admin();
  const links = await makeLinks(maker);
  const createdBy = { id: maker.user.id };
  expect(await statusesOf(links)).toEqual([200, 200]);
  expect(await ok(owner.get('/api/invitations'))).toMatchObject([{ createdBy }]);
  expect(await ok(owner.get('/api/reset-links'))).toMatchObject([
    { createdBy, member: { id: owner.user.id } },
  ]);

  await ok(endRights(maker));
  expect(await statusesOf(links)).toEqual([400, 400]);
  expect(await ok(owner.get('/api/invitations'))).toEqual([]);
  expect(await ok(owner.get('/api/reset-links'))).toEqual([]);
});

it('revokes a reset link by its own route only', async () => {
  const links = await makeLinks(await forum.admin());
  const [{ id }] = await ok(owner.get('/api/reset-links'));
  expect((await owner.delete(`/api/invitations/${id}`)).status).toBe(404);
  expect((await owner.delete(`/api/reset-links/${id}`)).status).toBe(204);
  expect(await statusesOf(links)).toEqual([200, 400]);
});
