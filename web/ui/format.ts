import { DAY_MS, MINUTE_MS } from '@common/durations';
import { plural } from '@common/numbers';

/** Numbers over 999 show as 1.2k. */
export function formatCount(count: number): string {
  return count > 999 ? `${(count / 1000).toFixed(1)}k` : String(count);
}

/** Such as "A, B and C". British English has no comma before the last. */
export function listOf(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

const MOST_NAMED = 5;

/** `listOf` that names the first few of many and counts the rest, as in "and 45 other groups". */
export function shortListOf(items: string[], noun: string, type?: Intl.ListFormatType): string {
  if (items.length <= MOST_NAMED + 1) return listOf(items, type);
  const rest = plural(items.length - MOST_NAMED, `other ${noun}`);
  return listOf([...items.slice(0, MOST_NAMED), rest], type);
}

const UNITS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const;

const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The day and time, as the reader's browser writes them. */
export function formatMoment(date: string): string {
  return exact.format(new Date(date));
}

const relative = new Intl.RelativeTimeFormat('en');

export function formatAge(date: string, now: number): string {
  const age = now - Date.parse(date);
  if (Number.isNaN(age)) return 'Unknown time';
  const [unit, length] = UNITS.find(([, length]) => age >= length) ?? [];
  return unit ? relative.format(-Math.floor(age / length), unit) : 'less than a minute ago';
}
