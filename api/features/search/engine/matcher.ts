import { tokensOf, type Token } from '../analyser/tokens';
import { isAttached, wordsOf, type Word } from '../analyser/words';
import { isJoined, type Reading } from './query';

/** A place where a text holds a reading. `quality` is 1 if it is just as typed. */
export interface Hit {
  reading: Reading;
  quality: number;
  start: number;
  end: number;
}

export interface Passage {
  text: string;
  words: Word[];
  hits: Hit[];
}

const QUALITY = { inLongerName: 0.92, respelled: 0.9, ending: 0.7, piece: 0.6, near: 0.3 };

export const isAsTyped = (hit: Hit): boolean => hit.quality >= QUALITY.respelled;

/** For a word that no text holds as typed: a completion is then as good as another ending. */
export const lenientQuality = (hit: Hit): number =>
  hit.reading.kind === 'prefix' ? QUALITY.ending : hit.quality;

function qualityOf(reading: Reading, token: Token, words: Word[]): number {
  if (reading.kind === 'typo' || reading.kind === 'prefix') return QUALITY.near;
  if (token.kind === 'piece') return QUALITY.piece;
  if (reading.kind === 'equivalent' || token.kind === 'alias') return QUALITY.ending;
  if (token.text !== reading.text) return QUALITY.ending;
  if (isJoined(reading) !== (token.kind === 'joined')) return QUALITY.respelled;
  const isPart = isAttached(words[token.first]) || isAttached(words[token.last + 1]);
  return isPart ? QUALITY.inLongerName : 1;
}

/** Returns a function that finds the readings in a text. */
export function createMatcher(readings: Reading[]): (text: string) => Passage {
  const prefixes = readings.filter(({ kind }) => kind === 'prefix');
  const byTerm = new Map<string, Reading[]>();
  for (const reading of readings.filter(({ kind }) => kind !== 'prefix')) {
    for (const term of reading.terms) byTerm.set(term, [...(byTerm.get(term) ?? []), reading]);
  }
  const joining = readings.some(isJoined) ? 'pairs' : 'names';

  return (text) => {
    const words = wordsOf(text);
    const hits: Hit[] = [];
    const addHit = (reading: Reading, token: Token): void => {
      const [start = 0, end = 0] = [words[token.first]?.start, words[token.last]?.end];
      hits.push({ reading, quality: qualityOf(reading, token, words), start, end });
    };

    for (const token of tokensOf(words, joining)) {
      byTerm.get(token.term)?.forEach((reading) => addHit(reading, token));
      for (const prefix of prefixes) {
        // A joined token counts only if its last word is needed to make up the prefix.
        const lastLength = words[token.last]?.spelling.text.length ?? 0;
        const isNeeded = token.text.length - lastLength < prefix.text.length;
        if (isNeeded && token.text.startsWith(prefix.text)) addHit(prefix, token);
      }
    }
    return { text, words, hits };
  };
}

/** Where the words of a passage, run together, spell a phrase. */
export function findPhrase({ words }: Passage, phrase: string): Pick<Hit, 'start' | 'end'> | null {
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
