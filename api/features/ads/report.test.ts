import { beforeAll, expect, it } from 'vitest';
import { addDays, today } from '@common/days';
import { renewTagsAndAds } from '@api/db/migrations/004-tags-and-ads';
import { AdDayModel, AdvertisementModel } from '@api/db/models/advertisement';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const ADS = '/api/advertisements';
let admin;

beforeAll(async () => {
  admin = await forum.admin();
});

const createAd = (input = {}) => ok(admin.post(ADS, { title: 'Ad', position: 'inline', ...input }));
const daysOf = async ({ id }, query = '') =>
  (await ok(admin.get(`${ADS}/${id}/report?${query}`))).days;
const day = (offset) => addDays(today(), offset);

it('counts a view once for each visitor, only of a running ad, and every click', async () => {
  const [ad, resting] = [await createAd(), await createAd({ isActive: false })];
  const dashboard = await watch(admin, ['admin']);
  const adIds = [ad.id, ad.id, resting.id, 999_999];
  for (const visitor of ['first', 'second', 'first'])
    await ok(forum.guest().post(`${ADS}/views`, { adIds }, { 'X-Visitor-Id': visitor }));
  await expect.poll(async () => (await daysOf(ad))[0].viewsCount, { timeout: 10_000 }).toBe(2);
  await dashboard.next('admin:changed', ({ list }) => list === 'advertisements');
  for (const client of [admin, admin]) await ok(client.post(`${ADS}/${ad.id}/click`));
  // What still waits is stored as the server stops.
  await ok(admin.post(`${ADS}/views`, { adIds }));
  await forum.restart();

  expect(await daysOf(ad)).toEqual([{ day: today(), viewsCount: 3, clicksCount: 2 }]);
  expect(await daysOf(resting)).toEqual([{ day: today(), viewsCount: 0, clicksCount: 0 }]);
  await AdvertisementModel.updateOne({ _id: ad.id }, { viewsCount: 9, clicksCount: 9 });
  expect([await checkForum({ repair: true }), await checkForum()]).toEqual([2, 0]);
  await ok(admin.delete(`${ADS}/${ad.id}`));
  expect(await AdDayModel.countDocuments()).toBe(0);
});

it('reports every counted day, and keeps older clicks apart', async () => {
  const ad = await createAd({ title: '=1+1, "Größe"\nB' });
  const _id = ad.id;
  await AdvertisementModel.updateOne({ _id }, { clicksCount: 40, $unset: { countedSince: 1 } });
  await renewTagsAndAds();
  await AdvertisementModel.updateOne({ _id }, { countedSince: day(-2) });
  await ok(admin.post(`${ADS}/${_id}/click`));
  const download = async (query) => {
    const answer = await fetch(`${forum.url}${ADS}/${_id}/report.csv?${query}`, {
      headers: { cookie: admin.cookie },
    });
    expect(answer.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    return Buffer.from(await answer.arrayBuffer()).toString();
  };

  const name = `"Ad ${_id}: =1+1, ""Größe"" B"`;
  expect((await download('')).split('\r\n')).toEqual([
    '\uFEFFAdvertisement,Day (UTC),Views,Clicks',
    `${name},Before daily counting began on ${day(-2)},,40`,
    `${name},${day(-2)},0,0`,
    `${name},${day(-1)},0,0`,
    `${name},${day(0)},0,1`,
    '',
  ]);
  expect(await download(`from=${day(-9)}`)).not.toContain('Before');
  expect(await daysOf(ad, 'from=0001-01-01&to=9999-12-31')).toHaveLength(3);
  expect(await daysOf(ad, `from=${day(-1)}&to=${day(-1)}`)).toMatchObject([{ day: day(-1) }]);
  expect(await daysOf(ad, `from=${day(5)}`)).toEqual([]);
  expect((await admin.get(`${ADS}/${_id}/report?from=${day(0)}&to=${day(-1)}`)).status).toBe(400);
  expect((await ok(admin.get(ADS)))[0].clicksCount).toBe(41);
  expect(await checkForum()).toBe(0);
});
