import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const ADS = '/api/advertisements';
const AD = { title: 'P&ID <tools>', position: 'sidebar' };
let admin, member;

beforeAll(async () => {
  [admin] = await signedInMembers(forum, 1, { isAdmin: true });
  [member] = await signedInMembers(forum, 1);
});

const createAd = (input = {}) => ok(admin.post(ADS, { ...AD, ...input }));
const running = (placement = 'sidebar') => ok(forum.guest().get(`${ADS}?placement=${placement}`));
const managed = async (id) => (await ok(admin.get(ADS))).find((ad) => ad.id === id);
const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

describe('managing ads', () => {
  it('creates one that is active, with empty fields as null', async () => {
    const { status, body } = await admin.post(ADS, {
      ...AD,
      imageUrl: '',
      targetUrl: '',
      startDate: '',
    });
    expect(status).toBe(201);
    expect(body).toEqual({
      ...AD,
      id: expect.any(Number),
      imageUrl: null,
      targetUrl: null,
      price: null,
      startDate: null,
      endDate: null,
      isActive: true,
      clicksCount: 0,
    });
    expect(await managed(body.id)).toEqual(body);
  });

  it('keeps what an edit leaves out, and clears what it sends as null', async () => {
    const ad = await createAd({
      price: 1999,
      startDate: '2025-08-08T00:00:00.000Z',
      endDate: '2099-01-01',
      isActive: false,
    });
    const edited = await ok(
      admin.put(`${ADS}/${ad.id}`, { title: 'New', position: 'inline', endDate: null }),
    );
    expect(edited).toEqual({
      ...ad,
      title: 'New',
      position: 'inline',
      startDate: '2025-08-08',
      endDate: null,
    });
  });

  it('deletes one, and then knows it no more', async () => {
    const path = `${ADS}/${(await createAd()).id}`;
    expect((await admin.delete(path)).status).toBe(204);
    const answers = [
      await admin.delete(path),
      await admin.put(path, AD),
      await member.post(`${path}/click`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
  });

  it.each([
    ['title', { title: '  ' }],
    ['title', { title: 'x'.repeat(301) }],
    ['position', { position: 'popup' }],
    ['price', { price: 19.99 }],
    ['price', { price: -1 }],
    ['price', { price: '5' }],
    ['targetUrl', { targetUrl: 'javascript:alert(1)' }],
    ['targetUrl', { targetUrl: '//example.com' }],
    ['imageUrl', { imageUrl: 'javascript:alert(1)' }],
    ['startDate', { startDate: '2025-02-30' }],
    ['startDate', { startDate: '2025-13-01' }],
    ['startDate', { startDate: 20250101 }],
    ['endDate', { startDate: '2025-03-02', endDate: '2025-03-01' }],
    ['isActive', { isActive: 'yes' }],
  ])('names %s when it refuses %j', async (field, input) => {
    const ad = await createAd();
    for (const answer of [
      await admin.post(ADS, { ...AD, ...input }),
      await admin.put(`${ADS}/${ad.id}`, { ...AD, ...input }),
    ]) {
      expect(answer.status).toBe(400);
      expect(Object.keys(answer.body.errors)).toEqual([field]);
    }
    expect(await managed(ad.id)).toEqual(ad);
  });

  it.each([
    ['GET', ADS],
    ['POST', ADS, AD],
    ['PUT', `${ADS}/1`, AD],
    ['DELETE', `${ADS}/1`],
  ])('keeps %s %s for admins', async (method, path, body = undefined) => {
    expect((await forum.guest().request(method, path, body)).status).toBe(401);
    expect(await member.request(method, path, body)).toMatchObject({
      status: 403,
      body: { message: 'Admin access required' },
    });
  });

  it('takes an uploaded image, which guests can then see', async () => {
    const png = await sharp({ create: { width: 30, height: 25, channels: 3, background: 'grey' } })
      .png()
      .toBuffer();
    const { uploadURL } = await ok(admin.post('/api/objects/upload', { name: 'ad.png' }));
    await fetch(new URL(uploadURL, forum.url), {
      method: 'PUT',
      body: png,
      headers: { cookie: admin.cookie },
    });
    const { objectPath } = await ok(admin.put('/api/uploads', { fileURL: uploadURL }));
    const { id, imageUrl } = await createAd({ imageUrl: objectPath });

    const [otherAdmin] = await signedInMembers(forum, 1, { isAdmin: true });
    expect(await ok(otherAdmin.put(`${ADS}/${id}`, AD))).toMatchObject({ imageUrl });
    expect((await forum.guest().get(imageUrl)).headers.get('content-type')).toBe('image/png');
  });
});

describe('showing ads', () => {
  it('lists the active ones of a placement within their days, without price or clicks', async () => {
    const position = 'leaderboard';
    const shown = [
      await createAd({ position, price: 100 }),
      await createAd({ position, startDate: day(0), endDate: day(0) }),
    ];
    await createAd({ position, isActive: false });
    await createAd({ position, startDate: day(2) });
    await createAd({ position, endDate: day(-1) });
    expect(await running(position)).toEqual(
      shown.map(({ price, clicksCount, ...visible }) => visible),
    );
  });

  it('refuses a placement that does not exist', async () => {
    expect((await member.get(`${ADS}?placement=footer`)).body.message).toContain(
      'sidebar, leaderboard, inline',
    );
  });

  it('tells everyone of a change, and never serves the list from before it', async () => {
    const ad = await createAd();
    expect(await running()).toContainEqual(expect.objectContaining({ id: ad.id }));
    const guest = await watch(forum.guest());
    await ok(admin.put(`${ADS}/${ad.id}`, { isActive: false }));
    await guest.next('ads:changed');
    expect(await running()).not.toContainEqual(expect.objectContaining({ id: ad.id }));
  });

  it('moves the admins’ total live', async () => {
    const total = (await ok(admin.get(ADS))).length;
    const dashboard = await watch(admin, ['admin']);
    await createAd();
    await dashboard.next('admin:stats', (stats) => stats.totalAdvertisements === total + 1);
  });

  it('counts every click, also those during an edit, and tells the admins', async () => {
    const { id } = await createAd();
    const clicks = Array.from({ length: 20 }, (_, n) =>
      ok((n % 2 ? member : forum.guest()).post(`${ADS}/${id}/click`)),
    );
    await Promise.all([...clicks, ok(admin.put(`${ADS}/${id}`, { ...AD, title: 'Edited' }))]);
    const dashboard = await watch(admin, ['admin']);
    await ok(admin.post(`${ADS}/${id}/click`));
    await dashboard.next('admin:changed', ({ list }) => list === 'advertisements');
    expect(await managed(id)).toMatchObject({ title: 'Edited', clicksCount: 21 });
  });
});
