import { expect, it } from 'vitest';
import { formatAge, formatCount } from './format';

it('shortens numbers over 999', () => {
  expect([999, 1000, 12_340].map(formatCount)).toEqual(['999', '1.0k', '12.3k']);
});

it.each([
  ['2025-08-08T12:00:30Z', 'less than a minute ago'],
  ['2025-08-08T11:58:59Z', '1 minute ago'],
  ['2025-08-06T11:00:00Z', '2 days ago'],
  ['2022-01-01T00:00:00Z', '3 years ago'],
  ['not a date', 'Unknown time'],
])('gives the age of %s', (date, age) => {
  expect(formatAge(date, Date.parse('2025-08-08T12:00:00Z'))).toBe(age);
});
