import { LIMITS } from '@common/limits';
import type { Sight } from '@api/access/sight';
import { escapePattern } from '@api/db/patterns';
import { keyOf } from './names';

/** What people put between the words of a name, or leave out. `#` and `+` are part of it. */
const SEPARATOR = String.raw`[\s\p{Pd}_./:]`;
const SEPARATORS = new RegExp(SEPARATOR, 'gu');
/** Folding can make a name several times as long. */
const LONGEST_KEY = 4 * LIMITS.tagLength;

interface Matching {
  filter: object;
  /** An expression that is higher for a closer match. */
  closeness: object;
}

/** Finds a text anywhere in a name or an old name, and from the start of a word whatever separates it. */
export function matchingOf({ hiddenSectionIds }: Sight, search: string): Matching {
  const part = keyOf(search).slice(0, LONGEST_KEY).toWellFormed();
  const exact = escapePattern(part);
  const characters = Array.from(part.replace(SEPARATORS, ''));
  const loose = characters.map(escapePattern).join(`${SEPARATOR}*`) || exact;
  const fromWord = `(?:^|${SEPARATOR})${loose}`;

  const key = { $regex: `${exact}|${fromWord}` };
  const sectionIds = { $elemMatch: { $nin: hiddenSectionIds } };
  const tests = [`^${exact}$`, `^${loose}$`, `^${loose}`, fromWord];
  return {
    filter: part ? { $or: [{ key }, { formerNames: { $elemMatch: { key, sectionIds } } }] } : {},
    closeness: {
      $sum: tests.map((regex) => ({ $toInt: { $regexMatch: { input: '$key', regex } } })),
    },
  };
}
