import { Schema } from 'mongoose';
import type { PositionRange } from '@common/schemas/posts';
import { defineModel, field } from './define';

/** One member's place in one thread. */
export interface ThreadStateRecord {
  userId: number;
  postId: number;
  /** Null until they write in the thread or choose; false stays false when they reply again. */
  isWatching: boolean | null;
  readPosition: number | null;
  /** These two are missing in records that are older than they are. */
  readRanges?: PositionRange[];
  isBookmarked?: boolean;
}

/** Lists a member's threads, and how far each was read, without reading the records. */
export const FOLLOWED_INDEX = { userId: 1, isWatching: 1, readPosition: 1, postId: 1 } as const;

export const ThreadStateModel = defineModel<ThreadStateRecord>(
  'threadstates',
  {
    userId: field.number,
    postId: field.number,
    isWatching: { type: Boolean, default: null },
    readPosition: field.numberOrNull,
    readRanges: Schema.Types.Mixed,
    isBookmarked: Boolean,
  },
  [
    [{ userId: 1, postId: 1 }, { unique: true }],
    [{ postId: 1, isWatching: 1, userId: 1 }],
    [FOLLOWED_INDEX],
    [
      { userId: 1, isBookmarked: 1, postId: 1 },
      { partialFilterExpression: { isBookmarked: true } },
    ],
  ],
  {
    userId: {
      owner: 'users',
      fate: 'erase',
      isMany: true,
      exported: { as: 'threads', fields: 'postId isWatching isBookmarked readPosition readRanges' },
    },
    postId: { owner: 'posts', fate: 'erase', isMany: true },
  },
);

export const SectionWatchModel = defineModel<{ userId: number; sectionId: number }>(
  'sectionwatches',
  { userId: field.number, sectionId: field.number },
  [[{ sectionId: 1, userId: 1 }, { unique: true }], [{ userId: 1 }]],
  {
    userId: {
      owner: 'users',
      fate: 'erase',
      exported: { as: 'watchedSections', fields: 'sectionId' },
    },
    sectionId: { owner: 'sections', fate: 'erase' },
  },
);
