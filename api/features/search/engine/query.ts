import { fold, foldAccents, tidy, toTerm, withPlainDigits } from '@api/content/analyser/fold';
import { numberSpellings } from '@api/content/analyser/numbers';
import { DIGITS_JOINED, tokensOf, type Token } from '@api/content/analyser/tokens';
import { isAttached, wordsOf, type Word } from '@api/content/analyser/words';
import { wholeTitleTerm } from '@api/content/passages';
import { toPhrase, type Phrase } from './phrases';
import { unionOf, type WordSet } from './word-set';

/** One way in which a text can hold some of the query's words. */
export interface Reading {
  kind: 'word' | 'compound' | 'neighbours' | 'equivalent' | 'prefix' | 'typo' | 'author';
  /** As typed, folded. For a prefix, this is what a term must start with. */
  text: string;
  terms: string[];
  covers: WordSet;
  /** The words that it joins, if it does. */
  phrase?: Phrase;
}

/** What stands in quotes. */
export interface Quoted extends Phrase {
  covers: WordSet;
  /** Its runs of letters and digits. */
  typed: string[];
  /** The term of its most distinctive word. */
  key: string;
}

export interface Query {
  text: string;
  /** The words to look up, without stop words or repeats. Bit n of a `WordSet` stands for word n. */
  words: Word[];
  all: WordSet;
  readings: Reading[];
  phrases: Quoted[];
  titleTerm: string;
}

const MAX_WORDS = 24;
const MAX_JOINED = 20;
const MAX_PHRASES = 8;
/** A word such as a fault code or a part number, which says much by itself. */
export const CODE = /^(?=.*\d).{4,}$/;
export const QUOTED = /["“”„«]([^"“”„«»]+)["“”»]/g;

/** How useful a word is to search for. In a pasted error message, codes and long words are best. */
function promise({ spelling: { text } }: Word): number {
  return text.length * (/\d/.test(text) ? 3 : 1);
}

function wordsToLookUp(typed: Word[]): Word[] {
  const meaningful = typed.filter((word) => !word.spelling.isStop);
  const words = meaningful.length > 0 ? meaningful : typed;
  const distinct = [...new Map(words.map((word) => [word.spelling.term, word])).values()];
  const kept = new Set(distinct.toSorted((a, b) => promise(b) - promise(a)).slice(0, MAX_WORDS));
  return distinct.filter((word) => kept.has(word));
}

/** `plc540` may stand for `PLC-5/40`, and the other way round. */
function withOtherDigitGroups(term: string): string[] {
  const bare = term.replaceAll('.', '');
  if (bare !== term) return /[a-z]|\d{5}/.test(bare) ? [bare] : [];
  return /^\w*\d\d/.test(term) && /[a-z]/.test(term) ? [DIGITS_JOINED + term] : [];
}

/** The word's term under version 1 of the analyser, for index entries that are not yet renewed. */
function formerTerms(written: string): string[] {
  const former = foldAccents(written);
  return former === fold(withPlainDigits(written)) ? [] : [toTerm(former)];
}

function wordReadings(
  { spelling, isNegative, start, end }: Word,
  at: number,
  query: string,
): Reading[] {
  const { text, term, aliases } = spelling;
  const equivalents = new Set([
    ...aliases,
    ...numberSpellings(text, isNegative),
    ...withOtherDigitGroups(term),
    ...formerTerms(query.slice(start, end)),
  ]);
  equivalents.delete(term);
  const covers = 1 << at;
  const readings: Reading[] = [
    { kind: 'word', text, terms: [term], covers },
    { kind: 'equivalent', text, terms: [...equivalents], covers },
  ];
  return readings.filter((reading) => reading.terms.length > 0);
}

function joinedReadings(typed: Word[], setOf: (words: Word[]) => WordSet): Reading[] {
  const isName = (words: Word[]): boolean =>
    words.slice(1).every(isAttached) || (words.length > 2 && words.length === typed.length);
  const toReading = ({ term, text, first, last }: Token): Reading => ({
    kind: isName(typed.slice(first, last + 1)) ? 'compound' : 'neighbours',
    text,
    terms: [term, ...withOtherDigitGroups(term)],
    covers: setOf(typed.slice(first, last + 1)),
    phrase: toPhrase(typed.slice(first, last + 1)),
  });
  // The whole query may be one name typed with spaces, whatever its words look like.
  const asOneName = typed.map((word): Word => ({
    ...word,
    gap: word.gap === 'dot' ? 'dot' : 'dash',
  }));
  const whole = tokensOf(asOneName.slice(0, 1 + MAX_JOINED), 'names').filter(
    ({ first, last }) => first === 0 && last === typed.length - 1,
  );
  const tokens = [...whole, ...tokensOf(typed, 'pairs')].filter(
    ({ first, last, term }) => last > first && !term.startsWith(DIGITS_JOINED),
  );
  return [...new Map(tokens.map((token) => [token.term, token])).values()]
    .map(toReading)
    .filter((reading) => reading.covers !== 0)
    .sort((a, b) => Number(b.kind === 'compound') - Number(a.kind === 'compound'))
    .slice(0, MAX_JOINED);
}

export function toQuoted(text: string, covers: WordSet): Quoted {
  const words = wordsOf(text);
  const [telling] = wordsToLookUp(words).toSorted((a, b) => promise(b) - promise(a));
  return {
    ...toPhrase(words),
    covers,
    typed: text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [],
    key: telling?.spelling.term ?? '',
  };
}

/** Matches the phrase letter for letter, whatever stands between its words. */
export const patternOf = ({ typed }: Quoted): string => typed.join(String.raw`[^\p{L}\p{N}]*`);

/** Any text at all is a query: nothing in it is syntax but pairs of quotes. */
export function parseQuery(input: string): Query {
  const text = tidy(input);
  const typed = wordsOf(text);
  const words = wordsToLookUp(typed);
  const bits = new Map(words.map((word, at) => [word.spelling.term, 1 << at]));
  const setOf = (some: Word[]): WordSet =>
    unionOf(some.map((word) => bits.get(word.spelling.term) ?? 0));

  const phrases = [...text.matchAll(QUOTED)]
    .slice(0, MAX_PHRASES)
    .map(([quoted]) => toQuoted(quoted, setOf(wordsOf(quoted))))
    .filter(({ wordCount }) => wordCount > 0);

  return {
    text,
    words,
    all: setOf(words),
    readings: [
      ...words.flatMap((word, at) => wordReadings(word, at, text)),
      ...joinedReadings(typed, setOf),
    ],
    phrases,
    titleTerm: wholeTitleTerm(typed),
  };
}

export const isNear = ({ kind }: Reading): boolean => kind === 'prefix' || kind === 'typo';

export const isJoined = ({ kind }: Reading): boolean =>
  kind === 'compound' || kind === 'neighbours';
