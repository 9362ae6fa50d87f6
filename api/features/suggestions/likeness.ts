import { groupBy } from '@common/group-by';
import type { Subject } from './terms';

type Vector = Map<string, number>;

export interface Alike<T> {
  thread: T;
  /** From 0 to 1. */
  likeness: number;
}

/** Below this, a reader would not see why two threads are called alike. */
const LEAST_LIKENESS = 0.1;
const MOST_ALIKE = 5;

/** A tag counts whole, besides its words. */
function featuresOf({ title, tags }: Subject): Set<string> {
  return new Set([...title.terms, ...tags.flatMap(({ id, terms }) => [`#${id}`, ...terms])]);
}

/** Returns a function that weighs a thread's words by how rare they are among these, to length 1. */
function weigherOf(all: Subject[]): (subject: Subject) => Vector {
  const counts = new Map<string, number>();
  for (const subject of all)
    for (const feature of featuresOf(subject)) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const weightOf = (feature: string): number =>
    Math.log(1 + all.length / (counts.get(feature) ?? 1));

  return (subject) => {
    const features = [...featuresOf(subject)];
    const length = Math.hypot(...features.map(weightOf));
    return new Map(features.map((feature) => [feature, weightOf(feature) / length]));
  };
}

/**
 * Returns a function that finds the answered threads most like a question. Likeness is the cosine
 * of their titles and tags. One shared word is taken for chance, unless it is a tag.
 */
export function likenessTo<T extends Subject>(
  answered: T[],
  questions: Subject[],
): (question: Subject) => Alike<T>[] {
  const weigh = weigherOf([...answered, ...questions]);
  // One tally a thread serves every question in turn, since there are tens of thousands of pairs.
  const tallies = answered.map((thread) => ({ thread, shared: 0, likeness: 0 }));
  const holders = groupBy(
    tallies.flatMap((tally) =>
      Array.from(weigh(tally.thread), ([feature, weight]) => ({ feature, tally, weight })),
    ),
    ({ feature }) => feature,
  );
  return (question) => {
    for (const tally of tallies) tally.shared = tally.likeness = 0;
    for (const [feature, weight] of weigh(question)) {
      for (const holder of holders.get(feature) ?? []) {
        holder.tally.shared += 1;
        holder.tally.likeness += weight * holder.weight;
      }
    }
    return tallies
      .filter(({ shared, likeness }) => shared > 1 && likeness >= LEAST_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MOST_ALIKE)
      .map(({ thread, likeness }) => ({ thread, likeness }));
  };
}
