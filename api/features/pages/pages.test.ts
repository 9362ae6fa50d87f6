import { afterEach, expect, it, onTestFinished } from 'vitest';
import { config } from '@api/config/config';
import { UploadModel } from '@api/db/models/upload';
import { download, uploadPicture } from '@api/features/uploads/testing';
import { ok } from '@api/testing/client';
import { PASSWORD, withForum } from '@api/testing/forum';
import { startProvider } from '@api/testing/provider';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const TERMS = '/api/pages/terms';
const content = '<p>Sample terms.</p>';

afterEach(async () => {
  Object.assign(config(), { privateForum: false, oidc: null });
  await (await forum.admin()).delete(TERMS);
});

it('has no terms until an admin writes them, and announces each change', async () => {
  const [admin, guest] = [await forum.admin(), forum.guest()];
  const watcher = await watch(guest);
  const seen = async () => ({
    statuses: [(await guest.get(TERMS)).status, (await guest.get('/terms')).status],
    pages: (await ok(guest.get('/api/config'))).pages,
    isMapped: (await ok(guest.get('/sitemap.xml'))).includes('/terms<'),
  });
  const absent = { statuses: [404, 404], pages: [], isMapped: false };
  expect(await seen()).toEqual(absent);

  const long = content + '<p>And so on.</p>'.repeat(500);
  const page = await ok(admin.put(TERMS, { content: `${long}<script>alert(1)</script>` }));
  expect(page.content).toBe(long);
  expect(await ok(guest.get(TERMS))).toEqual(page);
  expect(await seen()).toEqual({ statuses: [200, 200], pages: ['terms'], isMapped: true });
  expect(await ok(guest.get('/terms'))).toMatch(
    /<title>Terms · .*"description" content="Sample terms\. And.*<p>Sample terms/s,
  );

  await ok(admin.delete(TERMS));
  expect(await seen()).toEqual(absent);
  expect((await guest.get('/about')).status).toBe(200);
  await expect.poll(() => watcher.received('site:changed')).toHaveLength(2);
  expect(await ok(admin.get('/api/admin/log'))).toMatchObject([
    { action: 'page.remove', subject: 'Terms' },
    { action: 'page.edit', subject: 'Terms' },
  ]);
});

it('refuses a blank text, and a save or removal that would lose another’s', async () => {
  const admin = await forum.admin();
  const save = (text, baseEditedAt) =>
    admin.put(TERMS, { content: `<p>${text}</p>`, baseEditedAt });
  expect((await save(' ')).body.errors).toEqual({ content: 'Content is required' });

  const both = await Promise.all([save('One', null), save('Two', null)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { editedAt } = await ok(admin.get(TERMS));
  await ok(save('Three', editedAt));
  expect((await save('Four', editedAt)).status).toBe(409);
  expect((await admin.delete(`${TERMS}?baseEditedAt=${editedAt}`)).status).toBe(409);
  expect((await ok(admin.get(TERMS))).content).toBe('<p>Three</p>');
});

it('keeps pasted images, and shows a private forum’s guests only terms and privacy', async () => {
  const [admin, guest] = [await forum.admin(), forum.guest()];
  const [open, closed] = [await uploadPicture(admin), await uploadPicture(admin)];
  const theirs = await uploadPicture(await forum.member());
  const withImage = ({ url }) => ({ content: `<p><img src="${url}"></p>` });
  const sweepAt = async ({ url }) => (await UploadModel.findById(url.slice(-32))).sweepAt;
  expect((await admin.put(TERMS, withImage(theirs))).body.errors.content).toMatch('Upload it');
  await ok(admin.put(TERMS, withImage(open)));
  await ok(admin.put('/api/pages/about', withImage(closed)));
  expect(await sweepAt(open)).toBeNull();
  expect((await download(guest, closed.url)).status).toBe(200);

  config().privateForum = true;
  expect((await guest.get('/api/pages/about')).status).toBe(401);
  expect((await guest.get('/privacy')).status).toBe(404);
  expect(await ok(guest.get('/about'))).not.toContain(closed.url);
  expect((await ok(guest.get(TERMS))).content).toContain(`src="/api/pages${open.url}"`);
  expect((await ok(admin.get(TERMS))).content).toContain(`src="${open.url}"`);
  expect((await download(guest, `/api/pages${open.url}`)).status).toBe(200);
  expect((await download(guest, `/api/pages${closed.url}`)).status).toBe(404);

  await ok(admin.put(TERMS, { content }));
  expect((await download(guest, `/api/pages${open.url}`)).status).toBe(404);
  expect(await sweepAt(open)).toBeInstanceOf(Date);
});

const acceptedAt = async (member) => (await ok(member.get('/api/users/me/export'))).termsAcceptedAt;

it('asks for consent at sign-up only once there are terms, and exports its time', async () => {
  const signUp = (client, username, acceptsTerms) => {
    const account = { username, email: `${username}@example.com`, password: PASSWORD };
    return client.post('/api/auth/register', { ...account, acceptsTerms });
  };
  const [early, late] = [forum.guest(), forum.guest()];
  await ok(signUp(early, 'early'));
  await ok((await forum.admin()).put(TERMS, { content }));
  for (const acceptsTerms of [undefined, false]) {
    const { status, body } = await signUp(late, 'late', acceptsTerms);
    expect([status, Object.keys(body.errors)]).toEqual([400, ['acceptsTerms']]);
  }
  await ok(signUp(late, 'late', true));
  expect(await acceptedAt(early)).toBeNull();
  expect(await acceptedAt(late)).toMatch(/^\d{4}-.*Z$/);
});

it('makes a provider’s account only after consent, and does not ask it again', async () => {
  const provider = await startProvider(forum.url);
  onTestFinished(provider.stop);
  config().oidc = provider.settings;
  await ok((await forum.admin()).put(TERMS, { content }));
  const start = '/api/login/provider?returnTo=%2Fhome';
  async function signIn(browser, address) {
    const follow = async (url) => (await browser.get(url)).headers.get('location');
    return follow(await provider.approve(await follow(address), 'newcomer'));
  }

  const browser = forum.guest();
  expect(await signIn(browser, start)).toBe('/sign-up?returnTo=%2Fhome&step=terms');
  expect((await browser.get('/api/auth/user')).status).toBe(401);
  const consenting = `${start}&acceptsTerms=true`;
  expect((await browser.get(consenting, { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  expect(await signIn(browser, consenting)).toBe('/home');
  expect(await acceptedAt(browser)).toMatch(/^\d{4}-.*Z$/);
  expect(await signIn(forum.guest(), start)).toBe('/home');
});
