import { AdDayModel, AdvertisementModel } from '@api/db/models/advertisement';
import { drift, idsOf, type Fault, type Inspection } from './inspection';

async function inspectAds(ids: number[]): Promise<Fault[]> {
  const ads = await AdvertisementModel.find({ _id: { $in: ids } }).lean();
  const sums = await AdDayModel.aggregate<{ _id: number; views: number; clicks: number }>([
    { $match: { adId: { $in: ids } } },
    { $group: { _id: '$adId', views: { $sum: '$viewsCount' }, clicks: { $sum: '$clicksCount' } } },
  ]);
  return ads.flatMap((ad) => {
    const { _id } = ad;
    const { views = 0, clicks = 0 } = sums.find((sum) => sum._id === _id) ?? {};
    const expected = { viewsCount: views, clicksCount: ad.earlierClicks + clicks };
    return drift(_id, `Advertisement ${_id}`, ad, expected, ($set) =>
      AdvertisementModel.updateOne({ _id }, { $set }),
    );
  });
}

export const adInspection: Inspection = {
  label: 'Advertisements',
  subjects: () => idsOf(AdvertisementModel),
  inspect: inspectAds,
};
