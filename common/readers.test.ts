import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isAmong, readersOf, widens } from './readers';

const GROUPS = [1, 2, 3];
const EVERYONE = [[], [1], [2], [3], [1, 2], [1, 3], [2, 3], GROUPS];
const anyReaders = fc.array(fc.subarray(GROUPS), { maxLength: 2 });

it('a change widens exactly when somebody gains by it', () => {
  fc.assert(
    fc.property(anyReaders, anyReaders, (before, after) => {
      const gains = EVERYONE.some((groups) => isAmong(after, groups) && !isAmong(before, groups));
      expect(widens(before, after)).toBe(gains);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('a subsection only narrows its parent, and an empty list admits nobody', () => {
  const all = [{ id: 1, parentId: null, readGroupIds: [1] }];
  const admitted = (readGroupIds) =>
    EVERYONE.filter((groups) => isAmong(readersOf({ parentId: 1, readGroupIds }, all), groups));
  expect(admitted(null)).toEqual([[1], [1, 2], [1, 3], GROUPS]);
  expect(admitted([2])).toEqual([[1, 2], GROUPS]);
  expect(admitted([])).toEqual([]);
});
