import { tokensOf, type Token } from '../analyser/tokens';
import { isAttached, wordsOf, type Word } from '../analyser/words';
import { isJoined, type Reading } from './query';
import { hasAll, unionOf } from './word-set';

export interface Span {
  start: number;
  end: number;
}

/** A place where a text holds a reading. `quality` is 1 if it is just as typed. */
export interface Hit extends Span {
  reading: Reading;
  term: string;
  quality: number;
}

export interface Passage {
  text: string;
  words: Word[];
  hits: Hit[];
}

export const QUALITY = { inLongerName: 0.92, respelled: 0.9, ending: 0.7, piece: 0.6, near: 0.3 };

function qualityOf(reading: Reading, token: Token, words: Word[]): number {
  if (reading.kind === 'typo' || reading.kind === 'prefix') return QUALITY.near;
  if (token.kind === 'piece') return QUALITY.piece;
  if (reading.kind === 'equivalent' || token.kind === 'alias') return QUALITY.ending;
  if (token.text !== reading.text) return QUALITY.ending;
  if (isJoined(reading) !== (token.kind === 'joined')) return QUALITY.respelled;
  const isPart = isAttached(words[token.first]) || isAttached(words[token.last + 1]);
  return isPart ? QUALITY.inLongerName : 1;
}

/** A joined token counts only if its last word is needed to make up the prefix. */
function completes({ text }: Reading, token: Token, words: Word[]): boolean {
  if (!token.text.startsWith(text)) return false;
  return token.text.length - (words[token.last]?.spelling.text.length ?? 0) < text.length;
}

/** Where some of the words, run together, spell a phrase. */
export function findPhrase(words: Word[], phrase: string): Span | null {
  for (const [first, { start }] of words.entries()) {
    let length = 0;
    for (let at = first; ; at++) {
      const word = words[at];
      if (!word || !phrase.startsWith(word.spelling.text, length)) break;
      length += word.spelling.text.length;
      if (length === phrase.length) return { start, end: word.end };
    }
  }
  return null;
}

/** No token joins more than two plain words, but a text may spell a long name out with spaces. */
function spelledOut(readings: Reading[], words: Word[], hits: Hit[]): Hit[] {
  const held = unionOf(hits.map((hit) => hit.reading.covers));
  return readings.flatMap((reading) => {
    if (reading.kind !== 'compound' || !hasAll(held, reading.covers)) return [];
    const span = hits.some((hit) => hit.reading === reading)
      ? null
      : findPhrase(words, reading.text);
    return span ? { ...span, reading, term: reading.text, quality: QUALITY.inLongerName } : [];
  });
}

/** Returns a function that finds the readings in a text. */
export function createMatcher(readings: Reading[]): (text: string) => Passage {
  const prefixes = readings.filter(({ kind }) => kind === 'prefix');
  const byTerm = new Map<string, Reading[]>();
  for (const reading of readings.filter(({ kind }) => kind !== 'prefix')) {
    for (const term of reading.terms) byTerm.set(term, [...(byTerm.get(term) ?? []), reading]);
  }
  const joining = readings.some(isJoined) ? 'pairs' : 'names';
  const terms = [...byTerm.keys(), ...prefixes.map(({ text }) => text)];
  const starts = new Set(terms.flatMap((term) => [term.slice(0, 1), term.slice(0, 2)]));
  const mayJoin = (text: string): boolean => text.includes('0') || starts.has(text.slice(0, 2));

  return (text) => {
    const words = wordsOf(text);
    const hits: Hit[] = [];
    const addHit = (reading: Reading, token: Token): void => {
      const [start = 0, end = 0] = [words[token.first]?.start, words[token.last]?.end];
      hits.push({
        reading,
        term: token.term,
        quality: qualityOf(reading, token, words),
        start,
        end,
      });
    };

    for (const token of tokensOf(words, joining, mayJoin)) {
      byTerm.get(token.term)?.forEach((reading) => addHit(reading, token));
      for (const prefix of prefixes) if (completes(prefix, token, words)) addHit(prefix, token);
    }
    return { text, words, hits: [...hits, ...spelledOut(readings, words, hits)] };
  };
}
