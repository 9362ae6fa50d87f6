/** Some of a query's words, one bit each: thousands of these are combined for every search. */
export type WordSet = number;

export const hasWord = (set: WordSet, at: number): boolean => (set & (1 << at)) !== 0;

export const hasAll = (set: WordSet, wanted: WordSet): boolean => (set & wanted) === wanted;

export const unionOf = (sets: WordSet[]): WordSet => sets.reduce((all, set) => all | set, 0);

/** The sum of the weights of the words in a set. */
export function weigh(set: WordSet, weights: number[]): number {
  let sum = 0;
  for (let at = 0; set >> at !== 0; at++) if (hasWord(set, at)) sum += weights[at] ?? 0;
  return sum;
}
