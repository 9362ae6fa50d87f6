import { toTerm } from '@api/content/analyser/fold';
import { isAttached, type Word } from '@api/content/analyser/words';
import type { Query, Reading } from './query';
import { hasWord, unionOf } from './word-set';

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзиклмнопрстуфхцчшщъыьэюя'];
const MAX_TYPO_LENGTH = 20;
const LONGEST_ENDING = 4;
/** Limits prefix and typo readings: each can look up hundreds of keys, and a word can have two. */
const MAX_READINGS = 8;

/** A word in this few threads may be a typo that somebody else made too. */
const RARE = 2;
/** If this many threads hold the word itself, longer words that start with it are not looked for. */
const PLENTY = 100;

/** The terms one slip away: a letter dropped, swapped, replaced or added. Never for a code. */
function corrections(text: string): string[] {
  const alphabet = ALPHABETS.find((letters) => new RegExp(`^[${letters}]+$`).test(text));
  if (!alphabet || text.length < 4 || text.length > MAX_TYPO_LENGTH) return [];

  const edits: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    edits.push(head + tail.slice(1), head + tail.charAt(1) + tail.charAt(0) + tail.slice(2));
    for (const letter of alphabet) edits.push(head + letter + tail, head + letter + tail.slice(1));
  }
  return edits.map(toTerm);
}

/** Stems shorter than the prefix: `configurat` must find `configuration`, indexed as `configur`. */
function stemsWithin(text: string): string[] {
  if (!/^[a-z]+$/.test(text)) return [];
  const cuts = Array.from({ length: LONGEST_ENDING }, (_, cut) => text.slice(0, -cut - 1));
  return cuts.filter((stem) => stem.length >= 5 && toTerm(stem + 'ation') === stem);
}

function mayBePrefix(word: Word, threads: number, isLast: boolean): boolean {
  const { text, standsAlone } = word.spelling;
  if (standsAlone || text.length < 2) return false;
  // 204 is not the start of 2040, nor MW100 of MW1000 while there is an MW100.
  if (/^\d+$/.test(text)) return threads === 0 && isAttached(word);
  if (/\d$/.test(text) || text.length < 3) return threads === 0;
  return threads <= RARE || (isLast && threads < PLENTY);
}

/**
 * Prefixes and typos, for the words that need them. `threads` says how many hold each word.
 * With `isLastResort`, the words found nothing together, so any of them may be mistyped.
 */
export function nearReadings(query: Query, threads: number[], isLastResort: boolean): Reading[] {
  const quoted = unionOf(query.phrases.map((phrase) => phrase.covers));
  const all = query.words.flatMap((word, at): Reading[] => {
    if (hasWord(quoted, at) || word.spelling.isStop) return [];
    const { text, term } = word.spelling;
    const count = threads[at] ?? 0;
    const isSuspect = isLastResort && count < PLENTY;
    const covers = 1 << at;
    const readings: Reading[] = [];

    if (mayBePrefix(word, count, isSuspect || at === query.words.length - 1)) {
      readings.push({ kind: 'prefix', text, terms: count === 0 ? stemsWithin(text) : [], covers });
    }
    if (count === 0 || (text.length >= 6 && (count <= RARE || isSuspect))) {
      const terms = [...new Set(corrections(text))].filter((each) => each !== term);
      if (terms.length > 0) readings.push({ kind: 'typo', text, terms, covers });
    }
    return readings;
  });
  return all.slice(-MAX_READINGS);
}
