import type { Postings } from './postings';
import type { Query } from './query';
import { hasWord } from './word-set';

/** How many threads hold a reading. If the lookup was cut short, it is estimated from the newest. */
function threadsIn({ postIds, isCutShort }: Postings): number {
  const seen = new Set(postIds).size;
  if (!isCutShort) return seen;
  const [newest, oldest] = [Math.max(...postIds), Math.min(...postIds)];
  return (seen * newest) / (newest - oldest + 1);
}

/** About how many threads hold each of the query's words. */
export function countThreads(query: Query, found: Postings[]): number[] {
  const counted = found.map((postings) => ({ ...postings.reading, count: threadsIn(postings) }));
  return query.words.map((_, at) =>
    Math.max(0, ...counted.filter(({ covers }) => hasWord(covers, at)).map(({ count }) => count)),
  );
}

/** BM25's inverse document frequency: the rarer a word, the more it weighs. */
export function rarityWeights(threads: number[], total: number): number[] {
  return threads.map((count) => Math.log(1 + (Math.max(total - count, 0) + 0.5) / (count + 0.5)));
}
