import { addPostings, mostPromising, type Candidate, type Candidates } from './candidates';
import { nearReadings } from './near';
import { lookupsOf, readPostings, type Lookup, type Postings } from './postings';
import type { Query, Reading } from './query';
import { countThreads, weightsOf } from './weights';
import { hasAll, unionOf } from './word-set';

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

const MAX_PROBED = 300;
const FEW_THREADS = 100;

const oldestOf = ({ postIds }: Postings): number => postIds.at(-1) ?? 0;

/** Reads on where a few very long threads used up a lookup. */
async function readPastLongThreads(found: Postings[]): Promise<Postings[]> {
  const isCrowded = (postings: Postings): boolean =>
    postings.isCutShort && new Set(postings.postIds).size < FEW_THREADS;
  const further = await readPostings(
    found
      .filter(isCrowded)
      .map((postings) => ({ ...postings, postId: { $lt: oldestOf(postings) } })),
  );
  return [...found, ...further];
}

/**
 * A common word was read only for the newest threads. Older ones that a rarer word, their title
 * or a narrow filter brought up are now asked about by id.
 */
function probesOf(cutShort: Postings[], postIds: number[]): Lookup[] {
  return cutShort
    .map((postings) => ({
      ...postings,
      postId: { $in: postIds.filter((id) => id <= oldestOf(postings)) },
    }))
    .filter((probe) => probe.postId.$in.length > 0);
}

function worthProbing(query: Query, all: Candidate[], cutShort: Postings[]): Candidate[] {
  const unknownFor = ({ postId }: Candidate): number =>
    unionOf(cutShort.map((each) => (postId <= oldestOf(each) ? each.reading.covers : 0)));
  const mayHoldAll = all.filter((each) => hasAll(each.anywhere | unknownFor(each), query.all));
  return mayHoldAll.length > 0 ? mayHoldAll : all;
}

/** Finds the threads that hold any of the query's words, with a bounded amount of work. */
export async function gather(query: Query, scope: Scope, wants: 'all' | 'any'): Promise<Gathered> {
  const wholeTitle: Reading = {
    kind: 'neighbours',
    text: '',
    terms: [query.titleTerm],
    covers: query.all,
  };
  const lookups: Lookup[] = [
    ...lookupsOf(query.readings),
    { reading: wholeTitle, field: 'heading' },
  ];
  const exact = await readPastLongThreads(await readPostings(lookups));
  const candidates: Candidates = new Map();
  const add = (found: Postings[]): void => found.forEach((each) => addPostings(candidates, each));
  add(exact);

  const cutShort = exact.filter((postings) => postings.isCutShort);
  const exactThreads = countThreads(query, exact);
  const isLastResort =
    wants === 'all' && ![...candidates.values()].some((each) => hasAll(each.anywhere, query.all));
  const near = await readPostings(lookupsOf(nearReadings(query, exactThreads, isLastResort)));
  add(near);

  const threads = countThreads(query, near).map((count, at) =>
    Math.max(count, exactThreads[at] ?? 0),
  );
  const weights = weightsOf(threads, scope.totalThreads);

  if (cutShort.length > 0) {
    const all = [...candidates.values()];
    const open = wants === 'all' ? worthProbing(query, all, cutShort) : all;
    const ids =
      scope.onlyIds ?? mostPromising(open, weights, MAX_PROBED).map((each) => each.postId);
    add(await readPostings(probesOf(cutShort, ids)));
  }

  const allowed = scope.onlyIds && new Set(scope.onlyIds);
  const usedNear = near.filter(({ postIds }) => postIds.length > 0).map(({ reading }) => reading);
  return {
    candidates: [...candidates.values()].filter(({ postId }) => allowed?.has(postId) ?? true),
    readings: [...query.readings, ...new Set(usedNear)],
    weights,
    threads,
  };
}
