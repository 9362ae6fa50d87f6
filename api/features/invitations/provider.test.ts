import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { createGroupOf } from '@api/testing/private-sections';
import { startProvider } from '@api/testing/provider';

const forum = withForum();
let provider, admin, group;

beforeAll(async () => {
  provider = await startProvider(forum.url);
  config().oidc = provider.settings;
  admin = await forum.admin();
  group = await createGroupOf(admin);
});
afterAll(() => provider.stop());

async function invite(email) {
  const { id, url } = await ok(admin.post('/api/invitations', { email, groupIds: [group.id] }));
  return { id, query: `invitation=${secretIn(url)}` };
}

async function signIn(subject, query, { browser = forum.guest(), meanwhile } = {}) {
  const follow = async (url) => (await browser.get(url)).headers.get('location');
  const away = await follow(`/api/login/provider?${query}`);
  await meanwhile?.();
  await follow(await provider.approve(away, subject));
  return UserModel.findOne({ providerKey: `${provider.settings.issuer} ${subject}` }).lean();
}

it('gives one new account its groups, its standing and its confirmed address', async () => {
  const { query } = await invite('ann@plant.example');
  provider.people.set('ann', { email: 'Ann@plant.example' });
  expect(await signIn('ann', query)).toMatchObject({
    groupIds: [group.id],
    isEstablished: true,
    isEmailVerified: true,
  });
  expect(await signIn('bob', query)).toMatchObject({ groupIds: [], isEstablished: false });
});

it('is not spent on an account that exists, and gives nothing once revoked', async () => {
  await signIn('cat', '');
  const { id, query } = await invite();
  expect((await signIn('cat', query)).groupIds).toEqual([]);
  const meanwhile = () => ok(admin.delete(`/api/invitations/${id}`));
  expect((await signIn('dan', query, { meanwhile })).groupIds).toEqual([]);
});

it('outlasts the question about the terms', async () => {
  await ok(admin.put('/api/pages/terms', { content: '<p>Be kind.</p>' }));
  onTestFinished(() => admin.delete('/api/pages/terms'));
  const browser = forum.guest();
  expect(await signIn('eve', (await invite()).query, { browser })).toBeNull();
  expect((await signIn('fay', 'acceptsTerms=true')).groupIds).toEqual([]);
  expect((await signIn('eve', 'acceptsTerms=true', { browser })).groupIds).toEqual([group.id]);
});
