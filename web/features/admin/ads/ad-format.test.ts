import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { formatPeriod, formatPrice, toCents, toDollars, waitingReason } from './ad-format';

afterEach(() => void vi.useRealTimers());

it('keeps every price to the cent through the form', () => {
  const cents = fc.option(fc.integer({ min: 0, max: 1e10 }));
  fc.assert(
    fc.property(cents, (price) => toCents(toDollars(price)) === price),
    { seed: 1 },
  );
  expect(toCents('19.99')).toBe(1999);
});

it('tells a free ad from one with no price', () => {
  expect([0, 125_050, null].map(formatPrice)).toEqual([
    '$0.00/month',
    '$1,250.50/month',
    'No price',
  ]);
});

it.each([
  ['2025-08-08', '2025-09-01', 'Aug 8, 2025 to Sep 1, 2025'],
  ['2025-08-08', null, 'From Aug 8, 2025'],
  [null, '2025-09-01', 'Until Sep 1, 2025'],
  [null, null, null],
])('writes the period from %s to %s', (startDate, endDate, text) => {
  expect(formatPeriod({ startDate, endDate })).toBe(text);
});

it('counts both the first and the last day as running', () => {
  vi.setSystemTime('2025-08-08T23:59:00Z');
  expect(waitingReason({ startDate: '2025-08-08', endDate: '2025-08-08' })).toBeNull();
  expect(waitingReason({ startDate: '2025-08-09', endDate: null })).toBe('Scheduled');
  expect(waitingReason({ startDate: null, endDate: '2025-08-07' })).toBe('Ended');
});
