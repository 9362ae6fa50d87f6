import { today } from '@common/days';
import { HOUR_MS } from '@common/durations';
import { groupBy } from '@common/group-by';
import { AD_POSITIONS } from '@common/schemas/ads';
import type { Job } from '@api/background/run-jobs';
import { adKey } from '@api/db/keys';
import { AdDayModel, AdvertisementModel } from '@api/db/models/advertisement';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { WaitingViews } from '@api/features/tallies/waiting-views';
import { notFound } from '@api/system/http-errors';
import { listRunningAds } from './queries';

interface AdOnDay {
  adId: number;
  day: string;
}

/** Adds to an ad's total and to its day's. False if the ad is gone. */
async function add(
  { adId, day }: AdOnDay,
  $inc: { viewsCount: number } | { clicksCount: number },
): Promise<boolean> {
  const { matchedCount } = await AdvertisementModel.updateOne({ _id: adId }, { $inc });
  if (matchedCount > 0) await AdDayModel.updateOne({ adId, day }, { $inc }, { upsert: true });
  return matchedCount > 0;
}

export function countClick(adId: number): Promise<void> {
  return transaction([adKey(adId)], async (tx) => {
    if (!(await add({ adId, day: today() }, { clicksCount: 1 }))) throw notFound('Advertisement');
    announceList(tx, 'advertisements');
  });
}

async function countViews(tx: Tx, all: AdOnDay[]): Promise<void> {
  for (const same of groupBy(all, ({ adId, day }) => `${adId} ${day}`).values())
    await add(same[0], { viewsCount: same.length });
  announceList(tx, 'advertisements');
}

const views = new WaitingViews<AdOnDay>({
  keysOf: (all) => all.map(({ adId }) => adKey(adId)),
  count: countViews,
});

/** Counts once for each visitor, ad and hour of the clock. An ad that is not running is passed over. */
export async function noteAdViews(adIds: number[], visitor: string): Promise<void> {
  const running = await Promise.all(AD_POSITIONS.map((position) => listRunningAds(null, position)));
  const [hour, day] = [Math.floor(Date.now() / HOUR_MS), today()];
  for (const { id } of running.flat().filter((ad) => adIds.includes(ad.id)))
    views.note(`ad ${id} ${hour} ${visitor}`, { adId: id, day });
}

export const adViewsJob: Job = {
  name: 'ad-views',
  everyMs: 2_000,
  runsAtStop: true,
  run: (stopping) => views.flush(stopping),
};
