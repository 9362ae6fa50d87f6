import { UNSPACED } from '@common/unspaced';
import { diffArrays } from 'diff';

export type Mark = 'same' | 'removed' | 'added';

export interface Part {
  mark: Mark;
  text: string;
}

/** Items that both lists have, or what took the place of what. */
export type Stretch<T> = { same: T[] } | { removed: T[]; added: T[] };

/** What is left of the steps that one comparison of two texts may take. */
export interface Budget {
  steps: number;
}

/** With the next limit, about a tenth of a second. Past either, differences are marked coarsely. */
export const newBudget = (): Budget => ({ steps: 1_000_000 });
const MOST_EDITS = 1_000;

function sharedLength<T>(one: T[], other: T[], isSame: (a: T, b: T) => boolean): number {
  const differing = one.findIndex(
    (item, at) => at >= other.length || !isSame(item, other[at] as T),
  );
  return differing < 0 ? one.length : differing;
}

/** All from the first difference to the last, as one change. */
function compareEnds<T>(before: T[], after: T[], isSame: (a: T, b: T) => boolean): Stretch<T>[] {
  const head = sharedLength(before, after, isSame);
  const [removed, added] = [before.slice(head), after.slice(head)];
  const tail = sharedLength(removed.toReversed(), added.toReversed(), isSame);
  removed.length -= tail;
  const end = added.splice(added.length - tail);
  return [{ same: before.slice(0, head) }, { removed, added }, { same: end }].filter((stretch) =>
    Object.values(stretch).some((items: T[]) => items.length > 0),
  );
}

export function compareLists<T>(
  before: T[],
  after: T[],
  isSame: (a: T, b: T) => boolean,
  budget: Budget,
): Stretch<T>[] {
  const comparator = (a: T, b: T): boolean => budget.steps-- > 0 && isSame(a, b);
  const changes =
    budget.steps > 0 && diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!changes || budget.steps <= 0) return compareEnds(before, after, isSame);

  const stretches: Stretch<T>[] = [];
  for (const { value, added, removed } of changes) {
    const last = stretches.at(-1);
    const side = added ? 'added' : 'removed';
    if (!added && !removed) stretches.push({ same: value });
    else if (last && 'added' in last) last[side] = last[side].concat(value);
    else stretches.push({ removed: [], added: [], [side]: value });
  }
  return stretches;
}

/** A word in any script, a number such as 4.20, a run of spaces, or any one other character. */
const WORD = new RegExp(
  String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_]|(?<=\p{N})[.,](?=\p{N}))+| +|.\p{M}*`,
  'gsu',
);

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

export function compareWords(before: string, after: string, budget = newBudget()): Part[] {
  const stretches = compareLists(wordsOf(before), wordsOf(after), Object.is, budget);
  const parts: Part[] = [];
  let [removed, added] = ['', ''];

  function endChange(): void {
    parts.push({ mark: 'removed', text: removed }, { mark: 'added', text: added });
    [removed, added] = ['', ''];
  }

  for (const [index, stretch] of stretches.entries()) {
    if ('added' in stretch) {
      removed += stretch.removed.join('');
      added += stretch.added.join('');
      continue;
    }
    const text = stretch.same.join('');
    // A space between two changed words joins them, so that a new phrase reads as one.
    if (text === ' ' && index > 0 && index < stretches.length - 1) {
      removed += text;
      added += text;
    } else {
      endChange();
      parts.push({ mark: 'same', text });
    }
  }
  endChange();
  return parts.filter(({ text }) => text !== '');
}
