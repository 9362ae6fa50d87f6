import { today } from '@common/days';
import type { Ad, AdPosition, ManagedAd } from '@common/schemas/ads';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { AdvertisementModel, type AdvertisementRecord } from '@api/db/models/advertisement';
import { cachedForAll } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { presentAd, presentManagedAd } from './presenter';

export async function loadAd(id: number): Promise<AdvertisementRecord> {
  const ad = await AdvertisementModel.findById(id).lean();
  if (!ad) throw notFound('Advertisement');
  return ad;
}

export function listRunningAds(viewer: Viewer | null, position: AdPosition): Promise<Ad[]> {
  const day = today();
  return cachedForAll('ads', `ads ${position} ${day}`, viewer, async () => {
    const ads = await AdvertisementModel.find({
      position,
      isActive: true,
      $nor: [{ startDate: { $gt: day } }, { endDate: { $lt: day } }],
    })
      .sort({ _id: 1 })
      .lean();
    return ads.map(presentAd);
  });
}

/** Prices and clicks are for admins, though the address is one that anyone may read. */
export async function listAllAds(viewer: Viewer | null): Promise<ManagedAd[]> {
  requireAbility(viewer, 'ad.manage');
  const ads = await AdvertisementModel.find().sort({ _id: -1 }).lean();
  return ads.map(presentManagedAd);
}
