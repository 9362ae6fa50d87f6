import { expect, it } from 'vitest';
import { TokenModel } from '@api/db/models/token';
import { UserModel } from '@api/db/models/user';
import { bearerOf, isSignedIn } from '@api/testing/accounts';
import { SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();

it('is shown once, stored as a digest, and acts as its member without a cookie', async () => {
  const member = await forum.member();
  const { status, body } = await member.post('/api/tokens', { name: 'Alarm <bridge>' });
  expect(status).toBe(201);
  expect(JSON.stringify(await TokenModel.find())).not.toContain(body.token.slice(-20));

  const post = {
    title: 'High level in T-101',
    content: '<p>95 %</p>',
    sectionId: SECTION.perspective,
  };
  const answer = await forum
    .guest()
    .post('/api/posts', post, { authorization: `Bearer ${body.token}` });
  expect(answer.body.authorId).toBe(member.user.id);
  expect(answer.headers.getSetCookie()).toEqual([]);
  expect((await member.get('/api/tokens')).body).toEqual([
    {
      id: body.id,
      name: 'Alarm <bridge>',
      createdAt: body.createdAt,
      lastUsedAt: expect.any(String),
    },
  ]);
});

it('is revoked by its owner alone, which closes its socket', async () => {
  const [member, admin] = [await forum.member(), await forum.admin()];
  const bearer = await bearerOf(member);
  const script = await watch(forum.guest(), [], { extraHeaders: bearer });
  const [{ id }] = (await member.get('/api/tokens')).body;

  expect((await admin.get('/api/tokens')).body).toEqual([]);
  expect((await admin.delete(`/api/tokens/${id}`)).status).toBe(404);
  expect((await forum.guest().delete(`/api/tokens/${id}`)).status).toBe(401);
  expect((await member.delete('/api/tokens/x')).status).toBe(400);
  expect((await member.delete(`/api/tokens/${id}`)).status).toBe(204);
  await expect.poll(() => script.socket.connected).toBe(false);
  expect((await forum.guest().get('/api/posts', bearer)).status).toBe(401);
});

it('stops with a ban', async () => {
  const member = await forum.member();
  const bearer = await bearerOf(member);
  await UserModel.updateOne({ _id: member.user.id }, { isBanned: true });
  expect(await isSignedIn(forum.guest(), bearer)).toBe(false);
});

it('cannot make tokens, change the address or delete the account', async () => {
  const bearer = await bearerOf(await forum.member());
  const script = forum.guest();
  expect((await script.post('/api/tokens', { name: 'Another' }, bearer)).status).toBe(403);
  expect((await script.put('/api/auth/email', { email: 'x@example.com' }, bearer)).status).toBe(
    403,
  );
  expect((await script.delete('/api/users/me', undefined, bearer)).status).toBe(403);
});

it('leaves a gateway’s own Authorization header alone', async () => {
  expect(await isSignedIn(await forum.member(), { authorization: 'Bearer eyJhbGciOi.x.y' })).toBe(
    true,
  );
});

it('needs a member and a name, and has a limit', async () => {
  const member = await forum.member();
  expect((await forum.guest().post('/api/tokens', { name: 'x' })).status).toBe(401);
  expect((await forum.guest().get('/api/tokens')).status).toBe(401);
  for (const name of [undefined, ' ', 5, 'x'.repeat(101)])
    expect((await member.post('/api/tokens', { name })).status).toBe(400);
  const answers = await Promise.all(
    Array.from({ length: 51 }, () => member.post('/api/tokens', { name: 'x' })),
  );
  expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.message)).toEqual([
    expect.stringContaining('at most 50'),
  ]);
});
