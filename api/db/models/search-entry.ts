import { defineModel, field } from './define';

/** What search knows of one post or reply. It can always be made again from that record. */
export interface SearchEntryRecord {
  /** A reply's id, or minus the id of a post. */
  _id: number;
  postId: number;
  authorId: number;
  title?: string;
  tags?: string[];
  /** Plain text, for scoring, phrases and snippets. */
  text: string;
  keys: string[];
}

export const REPLY_ENTRIES = { _id: { $gt: 0 } };

export const SearchEntryModel = defineModel<SearchEntryRecord>(
  'searchentries',
  {
    _id: field.number,
    postId: field.number,
    authorId: field.number,
    title: String,
    tags: { type: [String], default: undefined },
    text: String,
    keys: [String],
  },
  [
    [{ keys: 1, postId: -1, _id: 1 }],
    // Partial, so that no search can use it and MongoDB has no plans to try out.
    [{ postId: 1 }, { partialFilterExpression: REPLY_ENTRIES }],
  ],
);
