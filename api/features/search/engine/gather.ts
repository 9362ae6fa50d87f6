import { PART, partOf } from '@api/db/models/search-entry';
import { authorReadings } from './authors';
import { addPostings, mostPromising, type Candidate, type Candidates } from './candidates';
import { nearReadings } from './near';
import { readPostings, type Lookup, type Postings } from './postings';
import type { Query, Reading } from './query';
import { countThreads, rarityWeights } from './rarity';
import type { SearchScope } from './scope';
import type { Sieve } from './sieve';
import { hasAll, hasWord, type WordSet } from './word-set';

export interface Gathered extends Pick<SearchScope, 'sight' | 'isOutdated'> {
  wants: 'all' | 'any';
  candidates: Candidate[];
  /** The query's own readings, those of authors, and the prefixes and typos that found something. */
  readings: Reading[];
  weights: number[];
  /** How many threads hold each word. */
  threads: number[];
}

/** A reading that is in too many threads for all of its index entries to have been read. */
interface Common {
  reading: Reading;
  /** Its entries have been read for every thread newer than the one with this id. */
  readDownTo: number;
  /** The older threads that have since been checked for it by id. */
  asked: Set<number>;
}

interface Survey extends Omit<Gathered, 'wants' | 'candidates' | 'sight' | 'isOutdated'> {
  scope: SearchScope;
  candidates: Candidates;
  common: Common[];
}

// These bound the work of a search, however large the forum and however common its words.
const FIRST = { threads: 40, entries: 100 };
const HEADINGS = { threads: 100, entries: 200 };
const FURTHER = { threads: 400, entries: 1_000 };
const PROBE = { threads: Infinity, entries: 3_000 };
/** While a sieve leaves fewer threads than `enough`, the rarest word is read on so many times. */
const SIEVING = { enough: 100, rounds: 10 };
const PROBED_FOR_WORDS = 600;
const PROBED_FOR_RANK = 60;
/** In a forum of up to this many threads, one long lookup for a word is cheaper than two. */
const SMALL_FORUM = 1_000;

const oldestOf = ({ postIds }: Postings): number => postIds.at(-1) ?? 0;

async function read(
  { candidates, scope }: Pick<Survey, 'candidates' | 'scope'>,
  lookups: Lookup[],
): Promise<Postings[]> {
  const found = await readPostings(lookups, scope);
  for (const postings of found) addPostings(candidates, postings, scope.isOutdated);
  return found;
}

/**
 * Whether a pair of words was found only in titles and tags, where any two neighbours are indexed
 * together. Reading more of such a pair finds no thread that its single words would miss.
 */
function isChancePair({ reading, entryIds }: Postings): boolean {
  return reading.kind === 'neighbours' && entryIds.every((id) => partOf(id) < PART.first);
}

/** The words that some thread holds, the rarest first. */
function byRarity(threads: number[]): number[] {
  return [...threads.keys()]
    .filter((at) => threads[at] !== 0)
    .sort((a, b) => (threads[a] ?? 0) - (threads[b] ?? 0));
}

/** Looks common words up again in titles and tags alone, and reads more entries for `readOn`. */
function secondLookups(query: Query, cutShort: Postings[], readOn: WordSet): Lookup[] {
  if (cutShort.length === 0) return [];
  const terms = [query.titleTerm];
  const title: Reading = { kind: 'neighbours', text: '', terms, covers: query.all };
  return cutShort
    .flatMap((postings): Lookup[] => {
      const { reading } = postings;
      const isReadOn = (reading.covers & readOn) !== 0;
      const further = isReadOn ? [{ reading, reach: FURTHER, before: oldestOf(postings) }] : [];
      if (reading.kind === 'author' || reading.kind === 'neighbours') return further;
      return [...further, { reading, reach: isReadOn ? FURTHER : HEADINGS, isInHeadings: true }];
    })
    .concat({ reading: title, reach: FIRST });
}

/** Reads every index entry of the rare readings, and only the newest entries of the common ones. */
async function survey(query: Query, scope: SearchScope, needsAll: boolean): Promise<Survey> {
  const into = { scope, candidates: new Map<number, Candidate>() };
  const reach = scope.totalThreads <= SMALL_FORUM ? FURTHER : FIRST;
  const look = (readings: Reading[]): Promise<Postings[]> =>
    read(
      into,
      readings.map((reading) => ({ reading, reach })),
    );

  const [words, authors] = await Promise.all([
    look(query.readings),
    needsAll ? authorReadings(query) : [],
  ]);
  const exact = [...words, ...(await look(authors))];
  const isLastResort =
    needsAll && ![...into.candidates.values()].some((each) => hasAll(each.anywhere, query.all));
  const near = await look(nearReadings(query, countThreads(query, exact), isLastResort));
  const needed = near.filter(({ postIds }) => postIds.length > 0).map(({ reading }) => reading);
  const threads = countThreads(query, [...exact, ...near]);

  const cutShort = exact.filter((postings) => postings.isCutShort && !isChancePair(postings));
  const readOn = needsAll && !scope.onlyIds ? 1 << (byRarity(threads)[0] ?? 0) : 0;
  const second = await read(into, [
    ...secondLookups(query, cutShort, readOn),
    ...near
      .filter((each) => each.isCutShort)
      .map(({ reading }) => ({ reading, reach: HEADINGS, isInHeadings: true })),
  ]);
  const common = cutShort
    .map((first) => second.find((each) => each.reading === first.reading && each.before) ?? first)
    .filter(({ isCutShort }) => isCutShort)
    .map((last) => ({
      reading: last.reading,
      readDownTo: oldestOf(last),
      asked: new Set<number>(),
    }));

  const readings = [...query.readings, ...authors, ...needed];
  return {
    ...into,
    common,
    readings,
    threads,
    weights: rarityWeights(threads, scope.totalThreads),
  };
}

/** Asks by id whether older threads hold the common readings of these words. */
async function probe(found: Survey, words: WordSet, postIds: number[]): Promise<void> {
  const lookups = found.common
    .filter(({ reading }) => reading.covers & words)
    .flatMap(({ reading, readDownTo, asked }) => {
      const ids = postIds.filter((id) => id <= readDownTo && !asked.has(id));
      for (const id of ids) asked.add(id);
      // A long list is split into two queries, which the database can run in parallel.
      const middle = ids.length > PROBED_FOR_WORDS / 4 ? Math.floor(ids.length / 2) : 0;
      return [ids.slice(0, middle), ids.slice(middle)]
        .filter((among) => among.length > 0)
        .map((among) => ({ reading, reach: PROBE, among }));
    });
  await read(found, lookups);
}

function holdersOf({ candidates }: Survey, words: WordSet): Candidate[] {
  return [...candidates.values()].filter(({ anywhere }) => hasAll(anywhere, words));
}

function bestIds({ weights }: Survey, holders: Candidate[], most: number): number[] {
  return mostPromising(holders, weights, most).map(({ postId }) => postId);
}

/** The threads that hold a word and pass the sieve. If the newest do not pass, older ones are read. */
async function sieveHolders(found: Survey, word: WordSet, sieve: Sieve): Promise<Candidate[]> {
  const { tooNewId = Infinity } = found.scope;
  for (let round = 0; ; round++) {
    const passing = await sieve(holdersOf(found, word));
    const open = found.common.filter(
      ({ reading, readDownTo }) => reading.covers & word && readDownTo > 0,
    );
    if (passing.length >= SIEVING.enough || open.length === 0 || round === SIEVING.rounds)
      return passing;
    const further = await read(
      found,
      open.map(({ reading, readDownTo }) => ({
        reading,
        reach: FURTHER,
        before: Math.min(readDownTo, tooNewId),
      })),
    );
    open.forEach((common, at) => {
      common.readDownTo = further[at]?.isCutShort ? oldestOf(further[at]) : 0;
    });
  }
}

/** Takes the threads that hold the rarest word, and checks them for each other word in turn. */
async function intersect(found: Survey, sieve: Sieve): Promise<void> {
  const { candidates, scope } = found;
  const order = byRarity(found.threads);
  const rarest = 1 << (order[0] ?? 0);
  let ids =
    scope.onlyIds ?? bestIds(found, await sieveHolders(found, rarest, sieve), PROBED_FOR_WORDS);
  for (const at of order) {
    const holds = (id: number): boolean => hasWord(candidates.get(id)?.anywhere ?? 0, at);
    await probe(
      found,
      1 << at,
      ids.filter((id) => !holds(id)),
    );
    ids = ids.filter(holds);
  }
}

/** Finds the threads that hold all of the query's words, or any. Not all of them pass the sieve. */
export async function gather(
  query: Query,
  scope: SearchScope,
  wants: Gathered['wants'],
  sieve: Sieve = (threads) => Promise.resolve(threads),
): Promise<Gathered> {
  const found = await survey(query, scope, wants === 'all');
  if (found.common.length > 0) {
    if (wants === 'all') await intersect(found, sieve);
    // The best threads are checked for the common words too, because these affect their order.
    const complete = wants === 'all' ? await sieve(holdersOf(found, query.all)) : [];
    const leading = bestIds(
      found,
      complete.length > 0 ? complete : holdersOf(found, 0),
      PROBED_FOR_RANK,
    );
    await probe(found, query.all, leading);
  }
  const { readings, weights, threads } = found;
  const allowed = scope.onlyIds && new Set(scope.onlyIds);
  const candidates = [...found.candidates.values()].filter(
    ({ postId }) => allowed?.has(postId) ?? true,
  );
  return {
    wants,
    candidates,
    readings,
    weights,
    threads,
    sight: scope.sight,
    isOutdated: scope.isOutdated,
  };
}
