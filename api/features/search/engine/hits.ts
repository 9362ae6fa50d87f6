import { findPrefix, findTerms, type Occurrence } from '@api/content/analyser/concordance';
import type { Passage } from '@api/content/passages';
import { findPhrase, type Run } from './phrases';
import { isJoined, isNear, type Reading } from './query';
import { hasAll, unionOf } from './word-set';

/** The places where a passage holds a reading in one form. `quality` is 1 if it is just as typed. */
export interface Hit {
  reading: Reading;
  term: string;
  quality: number;
  runs: Run[];
}

export const QUALITY = { inLongerName: 0.92, respelled: 0.9, ending: 0.7, piece: 0.6, near: 0.3 };

function qualityOf(reading: Reading, found: Occurrence): number {
  if (isNear(reading)) return QUALITY.near;
  if (found.kind === 'piece') return QUALITY.piece;
  if (reading.kind === 'equivalent' || found.kind === 'alias') return QUALITY.ending;
  if (found.text !== reading.text) return QUALITY.ending;
  if (isJoined(reading) !== (found.kind === 'joined')) return QUALITY.respelled;
  return found.isInLongerName ? QUALITY.inLongerName : 1;
}

function toHit(reading: Reading, found: Occurrence): Hit {
  const runs = found.positions.map((first) => ({ first, last: first + found.length - 1 }));
  return { reading, term: found.term, quality: qualityOf(reading, found), runs };
}

/** Finds terms with this prefix. Where several start at the same word, only the shortest counts. */
function completions(concordance: string, prefix: string, stems: Set<string>): Occurrence[] {
  const taken = new Set<number>();
  return [...findPrefix(concordance, prefix), ...findTerms(concordance, stems)]
    .filter(({ text }) => text.startsWith(prefix))
    .sort((a, b) => a.length - b.length)
    .flatMap((found) => {
      const positions = found.positions.filter((position) => !taken.has(position));
      for (const position of positions) taken.add(position);
      return positions.length > 0 ? { ...found, positions } : [];
    });
}

/** Finds a reading of several words by their positions, since plain words are not indexed together. */
function spelledOut(concordance: string, reading: Reading): Hit[] {
  const { phrase, text: term, kind } = reading;
  const runs = phrase ? findPhrase(concordance, phrase, false) : [];
  if (!phrase || runs.length === 0) return [];
  const asTyped = kind === 'compound' ? QUALITY.inLongerName : 1;
  const isExact = findPhrase(concordance, phrase, true).length > 0;
  return [{ reading, term, quality: isExact ? asTyped : QUALITY.ending, runs }];
}

/** Returns a function that finds the readings in a passage. */
export function hitFinder(readings: Reading[]): (passage: Pick<Passage, 'concordance'>) => Hit[] {
  const wanted = readings
    .filter(({ kind }) => kind !== 'author')
    .map((reading) => ({ reading, terms: new Set(reading.terms) }));

  return ({ concordance }) => {
    const hits = wanted.flatMap(({ reading, terms }) =>
      (reading.kind === 'prefix'
        ? completions(concordance, reading.text, terms)
        : findTerms(concordance, terms)
      ).map((found) => toHit(reading, found)),
    );
    const held = unionOf(hits.map((hit) => hit.reading.covers));
    const apart = readings.filter(
      (reading) => hasAll(held, reading.covers) && !hits.some((hit) => hit.reading === reading),
    );
    return [...hits, ...apart.flatMap((reading) => spelledOut(concordance, reading))];
  };
}
