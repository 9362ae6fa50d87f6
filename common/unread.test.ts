import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countUnseenReplies, findMissingRanges, hasRead, joinMarks } from './unread';

const range = fc.tuple(fc.nat(40), fc.nat(4)).map(([from, more]) => ({ from, to: from + more }));
const marks = fc.record({
  readPosition: fc.nat(20),
  readRanges: fc.array(range, { maxLength: 5 }),
});

it('joins marks, in any order, into the fewest ranges that hold the same replies', () => {
  const property = fc.property(marks, marks, marks, (a, b, c) => {
    const joined = joinMarks(joinMarks(a, b), c);
    expect(joinMarks(c, joinMarks(b, a), b)).toEqual(joined);
    for (let position = 0; position < 50; position++) {
      expect(hasRead(joined, position)).toBe([a, b, c].some((one) => hasRead(one, position)));
    }
    expect(hasRead(joined, joined.readPosition + 1)).toBe(false);
    for (const { from } of joined.readRanges) expect(hasRead(joined, from - 1)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

it('counts exactly the replies that are there and were not read', () => {
  const given = Array.from({ length: 45 }, (_, at) => at + 1);
  const property = fc.property(fc.subarray(given), marks, (positions, read) => {
    const replies = {
      repliesCount: positions.length,
      lastReplyPosition: Math.max(0, ...positions),
      missingRanges: findMissingRanges(positions, given.length),
    };
    const unseen = positions.filter((position) => !hasRead(read, position));
    expect(countUnseenReplies(replies, read)).toBe(unseen.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
