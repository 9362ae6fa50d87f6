import type { Subject } from './terms';

type Vector = Map<string, number>;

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
 * Returns a function that tells how like a question each of the answered threads is, from 0 to 1:
 * the cosine of their titles and tags. One shared word is taken for chance, unless it is a tag.
 */
export function likenessTo<T extends Subject>(
  answered: T[],
  questions: Subject[],
): (question: Subject) => [thread: T, likeness: number][] {
  const weigh = weigherOf([...answered, ...questions]);
  const holders = new Map<string, [T, number][]>();
  for (const thread of answered) {
    for (const [feature, weight] of weigh(thread)) {
      if (!holders.has(feature)) holders.set(feature, []);
      holders.get(feature)?.push([thread, weight]);
    }
  }

  return (question) => {
    const found = new Map<T, { shared: number; likeness: number }>();
    for (const [feature, weight] of weigh(question)) {
      for (const [thread, weightThere] of holders.get(feature) ?? []) {
        const { shared = 0, likeness = 0 } = found.get(thread) ?? {};
        found.set(thread, { shared: shared + 1, likeness: likeness + weight * weightThere });
      }
    }
    return [...found]
      .filter(([, { shared }]) => shared > 1)
      .map(([thread, { likeness }]) => [thread, likeness]);
  };
}
