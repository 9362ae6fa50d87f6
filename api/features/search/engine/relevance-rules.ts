import { passagesOf, type Excerpts } from './excerpts';
import { QUALITY, type Hit } from './hits';
import { unionOf } from './word-set';

/** What a word counts for in each part of a thread. */
export interface Emphasis {
  title: number;
  tags: number;
  opening: number;
  replies: number;
  /** What is added where a name of several words stands whole. */
  compound: number;
  /** How far a match that is not as typed falls behind: 0 not at all, 1 fully. */
  strictness: number;
}

/** What the scores of one search's threads have in common. */
export interface RelevanceRules {
  emphasis: Emphasis;
  weights: number[];
  qualityOf: (hit: Hit) => number;
}

/** How quickly a completion loses worth with the number of threads that have it. */
const COMMONNESS = 0.2;

export function relevanceRulesOf(
  threads: Excerpts[],
  weights: number[],
  emphasis: Emphasis,
): RelevanceRules {
  const hits = threads.map((thread) => passagesOf(thread).flatMap((passage) => passage.hits));
  const exact = hits.flat().filter((hit) => hit.quality >= QUALITY.respelled);
  const asTyped = unionOf(exact.map((hit) => hit.reading.covers));
  const holders = new Map<string, number>();
  for (const term of hits.flatMap((some) => [...new Set(some.map((hit) => hit.term))])) {
    holders.set(term, (holders.get(term) ?? 0) + 1);
  }

  // A word that nobody wrote is a fragment. Its completions are then as good as other endings,
  // and like any words, the rarer the better.
  function quality({ reading, term, quality }: Hit): number {
    if (reading.covers & asTyped || reading.kind === 'typo') return quality;
    const lenient = reading.kind === 'prefix' ? QUALITY.ending : quality;
    return lenient / (1 + COMMONNESS * Math.log(holders.get(term) ?? 1));
  }
  return { emphasis, weights, qualityOf: (hit) => 1 - (1 - quality(hit)) * emphasis.strictness };
}
