import { addDays, daysBetween } from '@common/days';
import type { AdPeriod } from '@common/schemas/ads';

interface NamedPeriod extends AdPeriod {
  label: string;
}

const monthName = new Intl.DateTimeFormat('en-US', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

export const ALL_TIME: NamedPeriod = { label: 'All time' };

export function lastDays(count: number, today: string): NamedPeriod {
  return { label: `Last ${count} days`, from: addDays(today, 1 - count) };
}

function monthOf(day: string): NamedPeriod {
  const from = `${day.slice(0, 8)}01`;
  const to = addDays(`${addDays(from, 31).slice(0, 8)}01`, -1);
  return { label: monthName.format(Date.parse(from)), from, to };
}

/** Ads are priced by the month, so each month with a counted day is offered, the newest first. */
export function reportPeriods(countedSince: string, today: string): NamedPeriod[] {
  const starts = daysBetween(countedSince, today).filter((day, at) => !at || day.endsWith('-01'));
  return [lastDays(30, today), lastDays(90, today), ALL_TIME, ...starts.reverse().map(monthOf)];
}
