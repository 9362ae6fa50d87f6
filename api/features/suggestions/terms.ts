import { LRUCache } from 'lru-cache';
import { tidy } from '@api/content/analyser/fold';
import { wordsOf } from '@api/content/analyser/words';

/** A title, a tag, a section or an area of expertise. */
export interface Label {
  name: string;
  /** Its words as search spells them, without those that it ignores. */
  terms: string[];
}

// The same few hundred titles and tags are compared for every member.
const labels = new LRUCache<string, Label>({
  max: 5_000,
  memoMethod: (name) => ({
    name,
    terms: wordsOf(tidy(name)).flatMap(({ spelling }) => (spelling.isStop ? [] : spelling.term)),
  }),
});

export const toLabel = (name: string): Label => labels.memo(name);

/** What a thread is about. */
export interface Subject {
  id: number;
  title: Label;
  tags: (Label & { id: number })[];
}
