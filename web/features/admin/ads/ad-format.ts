import { today } from '@common/days';
import type { Ad, AdPosition } from '@common/schemas/ads';

export const POSITIONS: Record<AdPosition, { label: string; imageSize: string }> = {
  sidebar: { label: 'Sidebar', imageSize: '300 × 250' },
  leaderboard: { label: 'Leaderboard', imageSize: '728 × 90' },
  inline: { label: 'Inline', imageSize: '728 × 90' },
};

/** Rounded, because 19.99 × 100 is 1998.99… in floating point. */
export function toCents(dollars: string): number | null {
  return dollars === '' ? null : Math.round(Number(dollars) * 100);
}

export function toDollars(cents: number | null): string {
  return cents === null ? '' : (cents / 100).toFixed(2);
}

const money = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function formatPrice(cents: number | null): string {
  return cents === null ? 'No price' : `${money.format(cents / 100)}/month`;
}

// In UTC, or a day would show as the one before to everyone west of Greenwich.
const calendar = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export function formatDay(day: string): string {
  return calendar.format(Date.parse(day));
}

export function formatPeriod({
  startDate,
  endDate,
}: Pick<Ad, 'startDate' | 'endDate'>): string | null {
  const [start, end] = [startDate, endDate].map((day) => day && formatDay(day));
  if (start && end) return `${start} to ${end}`;
  if (start) return `From ${start}`;
  return end ? `Until ${end}` : null;
}

/** Why an active ad is not being shown, if it is not. */
export function waitingReason({
  startDate,
  endDate,
}: Pick<Ad, 'startDate' | 'endDate'>): string | null {
  if (startDate && startDate > today()) return 'Scheduled';
  return endDate && endDate < today() ? 'Ended' : null;
}
