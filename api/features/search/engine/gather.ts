import { addPostings, mostPromising, type Candidate, type Candidates } from './candidates';
import { nearReadings } from './near';
import { lookupsOf, readPostings, type Lookup, type Postings } from './postings';
import type { Query, Reading } from './query';
import { countThreads, weightsOf } from './weights';
import { hasAll, hasWord, type WordSet } from './word-set';

export interface Scope {
  totalThreads: number;
  /** Every thread that passes the filters, when those are few. */
  onlyIds?: number[];
}

export interface Gathered {
  candidates: Candidate[];
  /** The query's own readings, and the near ones that it turned out to need. */
  readings: Reading[];
  weights: number[];
  /** How many threads hold each word. */
  threads: number[];
}

interface Survey extends Omit<Gathered, 'candidates'> {
  candidates: Candidates;
  /** The lookups that ended before the oldest thread. */
  cutShort: Postings[];
}

// These bound the work of a search, however large the forum and however common its words.
const FIRST_ENTRIES = 200;
const FURTHER_ENTRIES = 1_000;
const PROBED_FOR_WORDS = 600;
const PROBED_FOR_RANK = 80;

const oldestOf = ({ postIds }: Postings): number => postIds.at(-1) ?? 0;

async function read(candidates: Candidates, lookups: Lookup[], limit: number): Promise<Postings[]> {
  const found = await readPostings(lookups, limit);
  for (const postings of found) addPostings(candidates, postings);
  return found;
}

/** A first look at every reading: all there is of a rare one, and how common the others are. */
async function survey(query: Query, scope: Scope, needsAll: boolean): Promise<Survey> {
  const candidates: Candidates = new Map();
  const title: Reading = {
    kind: 'neighbours',
    text: '',
    terms: [query.titleTerm],
    covers: query.all,
  };
  const lookups: Lookup[] = [...lookupsOf(query.readings), { reading: title, field: 'heading' }];
  const exact = await read(candidates, lookups, FIRST_ENTRIES);

  const isLastResort =
    needsAll && ![...candidates.values()].some((each) => hasAll(each.anywhere, query.all));
  const tried = nearReadings(query, countThreads(query, exact), isLastResort);
  const near = await read(candidates, lookupsOf(tried), FIRST_ENTRIES);
  const needed = near.filter(({ postIds }) => postIds.length > 0).map(({ reading }) => reading);

  const threads = countThreads(query, [...exact, ...near]);
  return {
    candidates,
    cutShort: exact.filter((postings) => postings.isCutShort),
    readings: [...query.readings, ...new Set(needed)],
    weights: weightsOf(threads, scope.totalThreads),
    threads,
  };
}

/** Asks by id about threads that are older than these lookups reached. */
async function probe(
  { candidates }: Survey,
  cutShort: Postings[],
  postIds: number[],
): Promise<void> {
  const lookups = cutShort
    .map((each) => ({ ...each, postId: { $in: postIds.filter((id) => id <= oldestOf(each)) } }))
    .filter(({ postId }) => postId.$in.length > 0);
  await read(candidates, lookups, 3 * FURTHER_ENTRIES);
}

function bestIds({ candidates, weights }: Survey, words: WordSet, most: number): number[] {
  const holders = [...candidates.values()].filter(({ anywhere }) => hasAll(anywhere, words));
  return mostPromising(holders, weights, most).map(({ postId }) => postId);
}

/** Reads further for the rarest word, then asks its threads about each of the other words in turn. */
async function intersect(found: Survey, scope: Scope): Promise<void> {
  const { candidates, cutShort, threads } = found;
  const [rarest = 0, ...others] = [...threads.keys()]
    .filter((at) => threads[at] !== 0)
    .sort((a, b) => (threads[a] ?? 0) - (threads[b] ?? 0));
  const holding = (at: number): Postings[] =>
    cutShort.filter(({ reading }) => hasWord(reading.covers, at));
  const holds = (at: number) => (id: number) => hasWord(candidates.get(id)?.anywhere ?? 0, at);

  if (scope.onlyIds) await probe(found, holding(rarest), scope.onlyIds);
  else {
    const further = holding(rarest).map((each) => ({ ...each, postId: { $lt: oldestOf(each) } }));
    await read(candidates, further, FURTHER_ENTRIES);
  }

  let ids = scope.onlyIds?.filter(holds(rarest)) ?? bestIds(found, 1 << rarest, PROBED_FOR_WORDS);
  for (const at of others) {
    await probe(
      found,
      holding(at),
      ids.filter((id) => !holds(at)(id)),
    );
    ids = ids.filter(holds(at));
  }
}

/** Finds the threads that hold all of the query's words, or any of them. */
export async function gather(query: Query, scope: Scope, wants: 'all' | 'any'): Promise<Gathered> {
  const found = await survey(query, scope, wants === 'all');
  if (found.cutShort.length > 0) {
    if (wants === 'all') await intersect(found, scope);
    // Where the leading threads hold the common words decides their order.
    const complete = wants === 'all' ? bestIds(found, query.all, PROBED_FOR_RANK) : [];
    await probe(
      found,
      found.cutShort,
      complete.length > 0 ? complete : bestIds(found, 0, PROBED_FOR_RANK),
    );
  }
  const allowed = scope.onlyIds && new Set(scope.onlyIds);
  const candidates = [...found.candidates.values()].filter(
    ({ postId }) => allowed?.has(postId) ?? true,
  );
  return { ...found, candidates };
}
