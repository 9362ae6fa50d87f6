import type { Ad, ManagedAd } from '@common/schemas/ads';
import type { AdvertisementRecord } from '@api/db/models/advertisement';

export function presentAd(ad: AdvertisementRecord): Ad {
  const { _id, title, imageUrl, targetUrl, position, startDate, endDate, isActive } = ad;
  return { id: _id, title, imageUrl, targetUrl, position, startDate, endDate, isActive };
}

export function presentManagedAd(ad: AdvertisementRecord): ManagedAd {
  return { ...presentAd(ad), price: ad.price, clicksCount: ad.clicksCount };
}
