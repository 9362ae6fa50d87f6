import fc from 'fast-check';
import { expect, it } from 'vitest';
import { safeReturnTo } from './return-to';

it.each(['/posts/7?sortBy=newest#reply-9', '/tags/I%2FO', '/setup?token=abc'])(
  'keeps %s',
  (path) => {
    expect(safeReturnTo(path)).toBe(path);
  },
);

it.each([
  null,
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:alert(1)',
  '/api/logout',
  '/home/../api/logout',
  '/sign-in?returnTo=/sign-in',
])('sends %j to the feed', (wanted) => {
  expect(safeReturnTo(wanted)).toBe('/home');
});

it('looks through the sign-in page to where that led', () => {
  expect(safeReturnTo('/sign-up?returnTo=%2Fposts%2F7')).toBe('/posts/7');
});

it('never leaves the site', () => {
  const part = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '%2F',
    '%2e',
    '\t',
    '\n',
    '@',
    ':',
    '?',
    '#',
    'other.example',
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(new URL(safeReturnTo(`/${parts.join('')}`), 'https://forum.example').host).toBe(
        'forum.example',
      );
    }),
    { seed: 1, numRuns: 2_000 },
  );
});
