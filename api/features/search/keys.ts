import { tokensOf, type Joining } from './analyser/tokens';
import { wordsOf, type Word } from './analyser/words';

// The strings that an entry is indexed under. No term starts with `^`, `=` or `@`.

/** Bounds the work that one pasted log can give a transaction. Whole words are kept first. */
const MAX_WORD_KEYS = 40_000;
const MAX_OTHER_KEYS = 4_000;
const WHOLE_TITLE_LENGTH = 80;

/** A term in a title or a tag. */
export const headingKey = (term: string): string => `^${term}`;

export const authorKey = (userId: number): string => `@${userId}`;

/** Finds a thread by its own title, however common each of the words is. */
export function wholeTitleTerm(words: Word[]): string {
  const text = words.map((word) => word.spelling.text).join('');
  return `=${text.slice(0, WHOLE_TITLE_LENGTH).toWellFormed()}`;
}

function termsOf(words: Word[], joining: Joining, keepsStopWords: boolean): string[] {
  const whole = new Set<string>();
  const others = new Set<string>();
  for (const { term, kind, first } of tokensOf(words, joining)) {
    if (kind !== 'word') {
      if (others.size < MAX_OTHER_KEYS) others.add(term);
    } else if (keepsStopWords || !words[first]?.spelling.isStop) {
      if (whole.size < MAX_WORD_KEYS) whole.add(term);
    }
  }
  for (const term of others) whole.add(term);
  return [...whole];
}

export function textKeys(text: string): string[] {
  return termsOf(wordsOf(text), 'names', false);
}

export function headingKeys(title: string, tags: string[]): string[] {
  const titleWords = wordsOf(title);
  const words = [...titleWords, ...tags.flatMap(wordsOf)];
  return [...termsOf(words, 'pairs', true), wholeTitleTerm(titleWords)].map(headingKey);
}
