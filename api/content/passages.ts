import { cutText } from '@common/cut-text';
import { writeConcordance, writeSpans } from './analyser/concordance';
import { tidy } from './analyser/fold';
import { tokensOf, type Token } from './analyser/tokens';
import { wordsOf, type Word } from './analyser/words';
import { htmlToText } from './text';

/** A title, a post's tags or a stretch of a text, analysed once for all later searches. */
export interface Passage {
  /** Plain text, for snippets. */
  text: string;
  /** What it is indexed under. No term starts with `^`, `=`, `@` or `/`, which mark other keys. */
  keys: string[];
  wordCount: number;
  concordance: string;
  spans: string;
}

/** A title or a post's tags. */
export interface Heading extends Passage {
  /** The terms of its words, without the stop words. */
  subjectTerms: string[];
}

/** Search handles a text in pieces of this length, so a long text does not slow it down. */
export const PASSAGE_LENGTH = 3_000;
/** Each piece repeats the end of the one before, so that a name or a phrase is whole in one of them. */
const OVERLAP = 200;
const LONGEST_WORD = 50;
const WHOLE_TITLE_LENGTH = 80;
const HEX_ID = /^[\da-f]{6,}$/;

/** The key of a term in a title or a tag. It is separate, so that matches in bodies cannot bury it. */
export const headingKey = (term: string): string => `^${term}`;

/** The key of a term in an attachment. It is separate, so that a lookup can leave files out. */
export const fileKey = (term: string): string => `/${term}`;

/** Finds a thread by its own title, however common each of the words is. */
export function wholeTitleTerm(words: Word[]): string {
  const text = words.map((word) => word.spelling.text).join('');
  return `=${text.slice(0, WHOLE_TITLE_LENGTH).toWellFormed()}`;
}

/** Where to cut at `limit` or just before it: at a space, unless the script has none. */
function cutBefore(text: string, limit: number): number {
  const near = cutText(text.slice(limit - LONGEST_WORD, limit + 1), LONGEST_WORD);
  const space = near.lastIndexOf(' ');
  return limit - LONGEST_WORD + (space < 0 ? near.length : space);
}

export function splitPlainText(plain: string): string[] {
  const text = tidy(plain);
  const pieces: string[] = [];
  let [start, lead] = [0, ''];
  while (text.length - start > PASSAGE_LENGTH) {
    const end = cutBefore(text, start + PASSAGE_LENGTH);
    pieces.push(`${lead}${text.slice(start, end).trimStart()}…`);
    [start, lead] = [cutBefore(text, end - OVERLAP), '…'];
  }
  return [...pieces, lead + text.slice(start).trimStart()];
}

/** The plain text of a post or reply, in one piece or more. */
export function splitText(clean: string): string[] {
  return splitPlainText(htmlToText(clean));
}

function toPassage(text: string, words: Word[], tokens: Token[], keys: string[]): Passage {
  return {
    text,
    keys: [...new Set(keys)],
    wordCount: words.length,
    concordance: writeConcordance(tokens, words),
    spans: writeSpans(words),
  };
}

function analyseWords(text: string, words: Word[]): Passage {
  const tokens = tokensOf(words, 'names');
  const telling = tokens.filter(
    ({ kind, first }) => kind !== 'word' || !words[first]?.spelling.isStop,
  );
  return toPassage(
    text,
    words,
    tokens,
    telling.map(({ term }) => term),
  );
}

/** Analyses one of the pieces that `splitText` gives. */
export function analyseText(text: string): Passage {
  return analyseWords(text, wordsOf(text));
}

/** A log's random ids would hold almost any fault code as a piece, so they are found only whole. */
export function analyseFileText(text: string): Passage {
  const withoutPieces = (word: Word): Word =>
    HEX_ID.test(word.spelling.text)
      ? { ...word, spelling: { ...word.spelling, pieces: [] } }
      : word;
  return analyseWords(text, wordsOf(text).map(withoutPieces));
}

export const analyseName = (name: string): Passage => analyseText(tidy(name));

export function analyseHeading(heading: string): Heading {
  const text = tidy(heading);
  const words = wordsOf(text);
  const term = wholeTitleTerm(words);
  const whole: Token = { term, text: term, kind: 'alias', first: 0, last: 0 };
  const tokens = [...tokensOf(words, 'pairs'), whole];
  const keys = tokens.flatMap((token) => [token.term, headingKey(token.term)]);
  const subjectTerms = words.flatMap(({ spelling }) => (spelling.isStop ? [] : spelling.term));
  return { ...toPassage(text, words, tokens, keys), subjectTerms };
}

export const tagsText = (names: string[]): string => names.join(', ');

export function analyseTags(names: string[]): Heading {
  return analyseHeading(tagsText(names));
}
