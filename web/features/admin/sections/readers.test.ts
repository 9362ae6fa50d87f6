import { expect, it } from 'vitest';
import { describeReaders } from './readers';

const groups = ['Operators', 'Vendors', 'Auditors'].map((name, at) => ({ id: at + 1, name }));

it.each([
  [[], 'Everyone'],
  [[[]], 'Admins only'],
  [[[1], []], 'Admins only'],
  [[[1, 2, 3]], 'Admins, and members of Operators, Vendors or Auditors'],
  [[[1, 2], [2]], 'Admins, and members of Vendors'],
  [[[1], [1, 2]], 'Admins, and members of Operators'],
  [[[1], [2, 3]], 'Admins, and members of Vendors or Auditors who are also in Operators'],
  [[[1, 9]], 'Admins, and members of 2 groups'],
])('words the readers %j', (readers, words) => {
  expect(describeReaders(readers, groups).replace(/[\u2066-\u2069]/g, '')).toBe(words);
});
