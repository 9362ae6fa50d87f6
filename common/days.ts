import { DAY_MS } from './durations';

// A day is `YYYY-MM-DD` in UTC, which sorts as text.

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function today(): string {
  return dayAt(Date.now());
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** Both ends are included. */
export function daysBetween(first: string, last: string): string[] {
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  return Array.from({ length }, (_, at) => addDays(first, at));
}

/** A time in UTC may follow the day. */
export function isDay(value: string): boolean {
  const day = /^(\d{4}-\d\d-\d\d)(T[\d:.]+Z)?$/.exec(value)?.[1];
  // JavaScript turns February 30 into a day in March, so the day must survive the round trip.
  return (
    day !== undefined &&
    !Number.isNaN(Date.parse(value)) &&
    new Date(value).toISOString().startsWith(day)
  );
}
