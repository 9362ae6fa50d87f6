import { object, type InferType } from 'yup';
import { isDay } from '../days';
import { flag, out, text } from './fields';

const BAN_REASON_LENGTH = 500;

/** A day alone, which means its start in UTC, or a day and a time with their zone. */
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

function isMoment(value: string): boolean {
  const day = MOMENT.exec(value)?.[1];
  // `Date` writes years past 9999 in another form. A time that does not exist has no year.
  return day !== undefined && isDay(day) && new Date(value).getUTCFullYear() <= 9999;
}

/** On a member who is banned already, what is left out stays and null clears. */
export const banInputSchema = object({
  purge: flag('purge'),
  reason: text('Reason', BAN_REASON_LENGTH).nullable(),
  until: text('until', 40)
    .test(
      'moment',
      'until must be a date such as 2030-01-31T12:00:00Z',
      (value) => typeof value !== 'string' || isMoment(value),
    )
    .nullable(),
});
export type BanInput = InferType<typeof banInputSchema>;

export const banSchema = object({
  reason: out.text.nullable(),
  /** Null for a ban that lasts until it is lifted. */
  until: out.date.nullable(),
});
export type Ban = InferType<typeof banSchema>;
