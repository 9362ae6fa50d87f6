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
  clicksCount: number;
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
  clicksCount: field.count,
});
