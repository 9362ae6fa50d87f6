import type { Ad, AdPosition, ManagedAd } from '@common/schemas/ads';
import { AdvertisementModel, type AdvertisementRecord } from '@api/db/models/advertisement';
import { requireAccess } from '@api/http/access';
import { notFound } from '@api/http/errors';
import type { Viewer } from '@api/http/viewer';
import { cached } from '@api/realtime/cache';
import { presentAd, presentManagedAd } from './presenter';

export async function loadAd(id: number): Promise<AdvertisementRecord> {
  const ad = await AdvertisementModel.findById(id).lean();
  if (!ad) throw notFound('Advertisement');
  return ad;
}

export function listRunningAds(viewer: Viewer | null, position: AdPosition): Promise<Ad[]> {
  const today = new Date().toISOString().slice(0, 10);
  return cached('admin', `ads ${position} ${today}`, viewer, async () => {
    const ads = await AdvertisementModel.find({
      position,
      isActive: true,
      $nor: [{ startDate: { $gt: today } }, { endDate: { $lt: today } }],
    })
      .sort({ _id: 1 })
      .lean();
    return ads.map(presentAd);
  });
}

/** Prices and clicks are for admins, though the address is one that anyone may read. */
export async function listAllAds(viewer: Viewer | null): Promise<ManagedAd[]> {
  requireAccess('admin', viewer);
  const ads = await AdvertisementModel.find().sort({ _id: -1 }).lean();
  return ads.map(presentManagedAd);
}
