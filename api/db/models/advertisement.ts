import { today } from '@common/days';
import type { AdPosition } from '@common/schemas/ads';
import { defineModel, field } from './define';

export interface AdvertisementRecord {
  _id: number;
  title: string;
  imageUrl: string | null;
  targetUrl: string | null;
  position: AdPosition;
  /** In cents a month. */
  price: number | null;
  /** Days, not instants: `YYYY-MM-DD` in UTC, which sorts as text. */
  startDate: string | null;
  endDate: string | null;
  isActive: boolean;
  viewsCount: number;
  /** Those of all its days, plus `earlierClicks`. */
  clicksCount: number;
  /** The day on which it was created, or on which the forum began to count by day. */
  countedSince: string;
  earlierClicks: number;
}

export const AdvertisementModel = defineModel<AdvertisementRecord>('advertisements', {
  _id: field.number,
  title: field.text,
  imageUrl: field.textOrNull,
  targetUrl: field.textOrNull,
  position: field.text,
  price: field.numberOrNull,
  startDate: field.textOrNull,
  endDate: field.textOrNull,
  isActive: { type: Boolean, default: true },
  viewsCount: field.count,
  clicksCount: field.count,
  countedSince: { type: String, default: today },
  earlierClicks: field.count,
});

/** A day with no view and no click has no record. */
export interface AdDayRecord {
  adId: number;
  day: string;
  viewsCount: number;
  clicksCount: number;
}

export const AdDayModel = defineModel<AdDayRecord>(
  'addays',
  { adId: field.number, day: field.text, viewsCount: field.count, clicksCount: field.count },
  [[{ adId: 1, day: 1 }, { unique: true }]],
  { adId: { owner: 'advertisements', fate: 'erase' } },
);
