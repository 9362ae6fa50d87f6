import { findTerm } from '@api/content/analyser/concordance';
import { tokensOf, type Token } from '@api/content/analyser/tokens';
import type { Word } from '@api/content/analyser/words';

/** Words that are wanted in this order, and the ways in which a text may run them together. */
export interface Phrase {
  wordCount: number;
  tokens: Token[];
}

/** Some words of a passage, by their numbers. */
export interface Run {
  first: number;
  last: number;
}

const isWritten = ({ kind }: Pick<Token, 'kind'>): boolean => kind === 'word' || kind === 'joined';

export function toPhrase(words: Word[]): Phrase {
  return { wordCount: words.length, tokens: tokensOf(words, 'pairs').filter(isWritten) };
}

/** Where a passage holds a phrase: just as it was typed, or with any endings. */
export function findPhrase(concordance: string, phrase: Phrase, isExact: boolean): Run[] {
  // Partial matches by the number of words matched: each maps its next position to its start.
  const reached = new Map<number, Map<number, number>>();
  for (const token of phrase.tokens) {
    const before = reached.get(token.first);
    if (token.first > 0 && !before) continue;
    for (const found of findTerm(concordance, token.term)) {
      if (!isWritten(found) || (isExact && found.text !== token.text)) continue;
      for (const position of found.positions) {
        const start = before ? before.get(position) : position;
        if (start === undefined) continue;
        const after = reached.get(token.last + 1) ?? new Map<number, number>();
        reached.set(token.last + 1, after.set(position + found.length, start));
      }
    }
  }
  const whole = reached.get(phrase.wordCount) ?? [];
  return Array.from(whole, ([end, first]) => ({ first, last: end - 1 }));
}
