import { array, object, string, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { imageUrlField } from './content';
import { choice, dayField, flag, id, out, requiredText, text, wholeNumber } from './fields';

export const AD_POSITIONS = ['sidebar', 'leaderboard', 'inline'] as const;
export type AdPosition = (typeof AD_POSITIONS)[number];

/** Days are `YYYY-MM-DD` in UTC, and both are included. */
const adSchema = object({
  id: out.number,
  title: out.text,
  imageUrl: out.text.nullable(),
  targetUrl: out.text.nullable(),
  position: string().oneOf(AD_POSITIONS).defined(),
  startDate: out.text.nullable(),
  endDate: out.text.nullable(),
  isActive: out.boolean,
});
export type Ad = InferType<typeof adSchema>;

/** As admins see it. The price is in cents a month. */
export const managedAdSchema = adSchema.shape({
  price: out.number.nullable(),
  clicksCount: out.number,
});
export type ManagedAd = InferType<typeof managedAdSchema>;

export const listedAdSchema = adSchema.shape({
  price: out.number.nullable().optional(),
  clicksCount: out.number.optional(),
});

function isWebAddress(value: string): boolean {
  return /^https?:\/\/\S+$/i.test(value) && URL.canParse(value);
}

export const adInputSchema = object({
  title: requiredText('Title', LIMITS.titleLength),
  imageUrl: imageUrlField,
  targetUrl: text('Target URL', LIMITS.urlLength)
    .nullable()
    .test(
      'address',
      'Target URL must be an address that starts with http:// or https://',
      (value) => typeof value !== 'string' || value === '' || isWebAddress(value),
    ),
  position: choice('Position', AD_POSITIONS).required('Position is required'),
  price: wholeNumber('Price').nullable(),
  startDate: dayField('Start date'),
  endDate: dayField('End date'),
  isActive: flag('isActive'),
});
export type AdInput = InferType<typeof adInputSchema>;

export const adChangesSchema = adInputSchema.partial();
export type AdChanges = InferType<typeof adChangesSchema>;

export const adQuerySchema = object({ placement: choice('placement', AD_POSITIONS) });

export const adViewsSchema = object({
  adIds: array(id('An id').required('An id must be a number'))
    .typeError('adIds must be a list')
    .max(LIMITS.adsPerReport, `At most ${LIMITS.adsPerReport} views can be sent at once`)
    .required('adIds is required'),
});

/** Both days are included, and either may be left out. */
export const adPeriodSchema = object({ from: dayField('from'), to: dayField('to') });
export type AdPeriod = InferType<typeof adPeriodSchema>;

export const adReportSchema = object({
  /** The first day that can be in a report. */
  countedSince: out.text,
  /** Clicks from before the forum counted by day. No day holds them, but `clicksCount` does. */
  earlierClicks: out.number,
  days: array(object({ day: out.text, viewsCount: out.number, clicksCount: out.number })).defined(),
});
export type AdReport = InferType<typeof adReportSchema>;
