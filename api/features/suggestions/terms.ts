import { tidy } from '@api/content/analyser/fold';
import { wordsOf } from '@api/content/analyser/words';

/** The words of a short text as search spells them, without those that it ignores. */
export function termsOf(text: string): string[] {
  return wordsOf(tidy(text)).flatMap(({ spelling }) => (spelling.isStop ? [] : spelling.term));
}

/** A tag, a section or an area of expertise. */
export interface Label {
  name: string;
  terms: string[];
}

export const toLabel = (name: string): Label => ({ name, terms: termsOf(name) });

/** What a thread is about. */
export interface Subject {
  id: number;
  title: Label;
  tags: (Label & { id: number })[];
}
