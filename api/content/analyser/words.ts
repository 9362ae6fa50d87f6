import { LRUCache } from 'lru-cache';
import { UNSPACED } from '@common/unspaced';
import { withPlainDigits } from './fold';
import { atomsOf, spell, spellCharacters, type Spelling } from './spelling';

/** What stands between a word and the one before it. */
type Gap = 'dash' | 'dot' | 'ampersand' | 'space' | 'break';

export interface Word {
  spelling: Spelling;
  start: number;
  end: number;
  gap: Gap;
  isNegative: boolean;
}

interface Part {
  spelling: Spelling;
  length: number;
}

const LETTER = String.raw`(?:[a-z\d]|(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const RADIX = String.raw`(?:(?:[a-z]{1,5}#)?(?:16|8|2)#|0x|&h|[$#](?=\d{0,7}[a-f])(?=[a-f]{0,7}\d))`;

const WORD = new RegExp(
  [
    `([${UNSPACED}]+)`,
    String.raw`${RADIX}[\da-f][\da-f_]{0,80}(?!${LETTER})`,
    String.raw`\d{1,3}(?:,\d{3}){2,3}(?!\d)`,
    String.raw`[cfj][#♯](?![a-z])`,
    String.raw`${LETTER}{1,200}(?:\+\+|['’](?:s|t|m|d|re|ve|ll)(?!${LETTER}))?`,
  ].join('|'),
  'giu',
);
const CHARACTER = /.[\p{M}ﾞﾟ]*/gu;
const MINUS_SIGN = /[\s(:=[,"'][\p{Pd}−]$/u;

function gapOf(between: string): Gap {
  if (between === ' ') return 'space';
  if (/^(?:[_−\u200c]*|\s?\p{Pd}\s?)$/u.test(between))
    return between.includes(' ') ? 'space' : 'dash';
  if (/^(?:[.:/\\[]|\]\.|::)$/.test(between)) return 'dot';
  return between === '&' ? 'ampersand' : 'break';
}

/** `readBlocking` is two words; `IoT`, `PLCs` and `L83E` are one each. */
function splitCamelCase(word: string): string[] {
  const atoms = /^\p{L}+$/u.test(word) && !/^\p{Lu}+s$/u.test(word) ? atomsOf(word) : [];
  const isCamelCase = atoms.length > 1 && atoms.every((atom) => atom.length > 1);
  return isCamelCase ? atoms : [word];
}

const knownWords = new LRUCache<string, Part[]>({
  max: 30_000,
  memoMethod: (word) =>
    splitCamelCase(word).map((part) => ({ spelling: spell(part), length: part.length })),
});

/** Overlapping pairs of characters stand in for words, whose ends these scripts do not mark. */
function characterPairs(run: string, offset: number): Word[] {
  const characters = run.match(CHARACTER) ?? [];
  let next = offset;
  return characters.slice(0, Math.max(1, characters.length - 1)).map((character, at) => {
    const pair = characters.slice(at, at + 2);
    const start = next;
    next += character.length;
    const end = start + pair.join('').length;
    return { spelling: spellCharacters(pair), start, end, gap: 'break', isNegative: false };
  });
}

/** Cuts tidy text into words, each with its place in the text. */
export function wordsOf(tidyText: string): Word[] {
  const text = withPlainDigits(tidyText);
  const words: Word[] = [];
  let end = 0;
  for (const { 0: found, 1: unspaced, index } of text.matchAll(WORD)) {
    const between = text.slice(end, index);
    const isNegative =
      between !== ' ' && /^\d/.test(found) && MINUS_SIGN.test(end ? between : ` ${between}`);
    let gap = end ? gapOf(between) : 'break';
    end = index + found.length;

    if (unspaced) {
      for (const pair of characterPairs(unspaced, index)) words.push(pair);
    } else if (isNegative) {
      words.push({ spelling: spell(found, true), start: index, end, gap, isNegative });
    } else {
      let start = index;
      for (const { spelling, length } of knownWords.memo(found)) {
        // Marks or a tatweel by themselves fold to nothing.
        if (spelling.text) words.push({ spelling, start, end: start + length, gap, isNegative });
        start += length;
        gap = 'dash';
      }
    }
  }
  return words;
}

/** Whether a word is written in one piece with the word before it, as in `N7:0/5`. */
export function isAttached(word: Word | undefined): boolean {
  return word !== undefined && word.gap !== 'space' && word.gap !== 'break';
}
