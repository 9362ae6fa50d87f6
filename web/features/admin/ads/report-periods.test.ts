import { expect, it } from 'vitest';
import { reportPeriods } from './report-periods';

it('offers the last days, all time, and each whole month that has a counted day', () => {
  expect(reportPeriods('2028-01-31', '2028-03-01')).toEqual([
    { label: 'Last 30 days', from: '2028-02-01' },
    { label: 'Last 90 days', from: '2027-12-03' },
    { label: 'All time' },
    { label: 'March 2028', from: '2028-03-01', to: '2028-03-31' },
    { label: 'February 2028', from: '2028-02-01', to: '2028-02-29' },
    { label: 'January 2028', from: '2028-01-01', to: '2028-01-31' },
  ]);
});
