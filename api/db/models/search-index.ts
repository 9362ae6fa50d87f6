import { defineModel, field } from './define';

/** The one record that says which analyser the search entries are from, or are being renewed with. */
export interface SearchIndexRecord {
  _id: string;
  analyser: number;
  /** Posts are renewed first, then replies, each from the highest id down. */
  stage: 'posts' | 'replies' | 'done';
  /** In this stage, the texts with a lower id are still to be renewed. */
  beforeId: number;
  /** When any server may go on. The one at work keeps moving this ahead. */
  dueAt: Date;
}

export const SEARCH_INDEX = { _id: 'entries' };

export const SearchIndexModel = defineModel<SearchIndexRecord>('searchindex', {
  _id: field.text,
  analyser: field.number,
  stage: field.text,
  beforeId: field.number,
  dueAt: field.date,
});
