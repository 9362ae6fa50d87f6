import { Schema } from 'mongoose';
import type { PositionRange, PostSort } from '@common/schemas/posts';
import { defineModel, field, type Index } from './define';
import { EXPORTED_WRITING, writingFields, writingIndexes, type WritingRecord } from './writing';

/** `none` is a post that is no question, and `duplicate` a question closed without a solution. */
export type AnswerState = 'none' | 'unanswered' | 'duplicate' | 'solved';

export interface PostRecord extends WritingRecord {
  title: string;
  /** The start of `content`, for lists. */
  preview: string;
  isTruncated: boolean;
  sectionId: number;
  tagIds: number[];
  answerState: AnswerState;
  acceptedCommentId: number | null;
  /** Who wrote the solution, and when. Both are null if the asker did. */
  solverId: number | null;
  solvedAt: Date | null;
  /** The asker has been asked whether a reply solved it. */
  isReminded: boolean;
  /** The original, which is never a duplicate itself. Not every reader may learn of it. */
  duplicateOfId: number | null;
  isPinned: boolean;
  isLocked: boolean;
  countsRev: number;
  repliesCount: number;
  viewsCount: number;
  /** The highest reply position ever given out, so that none is used twice. */
  replySequence: number;
  /** The highest position among the replies that are not deleted. */
  lastReplyPosition: number;
  lastReplyAuthorId: number | null;
  /** The positions up to `replySequence` whose replies are deleted or held. */
  missingRanges: PositionRange[];
  lastActivityAt: Date;
  /** Raised by every write in the thread, so that two at once conflict and one runs again. */
  threadWrites: number;
}

export const POST_ORDERS = {
  latest: { isPinned: -1, lastActivityAt: -1, _id: -1 },
  newest: { createdAt: -1, _id: -1 },
  popular: { likesCount: -1, _id: -1 },
  mostViews: { viewsCount: -1, _id: -1 },
  mostReplies: { repliesCount: -1, _id: -1 },
} as const satisfies Record<PostSort, Record<string, -1>>;

// One index a sort. The filter fields trail it, so a filtered page is picked from the index alone.
const sortIndexes = Object.values(POST_ORDERS).map((order): Index => [
  { isHidden: 1, ...order, sectionId: 1, answerState: 1 },
]);

/** Lets search filter hundreds of ids without reading their posts. */
export const POST_STATE_INDEX = { _id: 1, isHidden: 1, answerState: 1, sectionId: 1 } as const;

/** Tells how far thousands of threads have got, without reading their posts. */
export const PROGRESS_INDEX = {
  _id: 1,
  isHidden: 1,
  lastReplyPosition: 1,
  repliesCount: 1,
  sectionId: 1,
} as const;

/** Tells search which of hundreds of ids are duplicates. */
export const DUPLICATES_INDEX = { _id: 1, duplicateOfId: 1 } as const;
const OF_DUPLICATES = { partialFilterExpression: { duplicateOfId: { $gt: 0 } } };

/** The newest open questions of some tags, to suggest to those who could answer. */
export const OPEN_BY_TAG_INDEX = { tagIds: 1, ...POST_ORDERS.newest } as const;
const OF_OPEN = { partialFilterExpression: { answerState: 'unanswered', isHidden: false } };

/** Counts, lists and ranks solutions without reading their posts. */
export const SOLVERS_INDEX = {
  isHidden: 1,
  solverId: 1,
  solvedAt: -1,
  acceptedCommentId: -1,
  sectionId: 1,
} as const;

export const PostModel = defineModel<PostRecord>(
  'posts',
  {
    ...writingFields,
    title: field.text,
    preview: { type: String, default: '' },
    isTruncated: field.flag,
    sectionId: field.number,
    tagIds: [Number],
    answerState: { type: String, default: 'none' },
    acceptedCommentId: field.numberOrNull,
    solverId: field.numberOrNull,
    solvedAt: field.dateOrNull,
    isReminded: field.flag,
    duplicateOfId: field.numberOrNull,
    isPinned: field.flag,
    isLocked: field.flag,
    countsRev: field.rev,
    repliesCount: field.count,
    viewsCount: field.count,
    replySequence: field.count,
    lastReplyPosition: field.count,
    lastReplyAuthorId: field.numberOrNull,
    missingRanges: { type: Schema.Types.Mixed, default: () => [] },
    lastActivityAt: field.now,
    threadWrites: field.count,
  },
  [
    ...writingIndexes,
    ...sortIndexes,
    [{ sectionId: 1, isHidden: 1, ...POST_ORDERS.latest, answerState: 1 }],
    [{ tagIds: 1, isHidden: 1, ...POST_ORDERS.latest }],
    // Counts a tag's posts in one state or section, for which no tally is kept.
    [{ tagIds: 1, isHidden: 1, answerState: 1, sectionId: 1 }],
    [
      { isHidden: 1, repliesCount: 1, ...POST_ORDERS.latest, sectionId: 1, answerState: 1 },
      { partialFilterExpression: { repliesCount: 0 } },
    ],
    [OPEN_BY_TAG_INDEX, OF_OPEN],
    [POST_STATE_INDEX],
    [PROGRESS_INDEX],
    [DUPLICATES_INDEX, OF_DUPLICATES],
    [{ duplicateOfId: 1 }, OF_DUPLICATES],
    [{ authorId: 1, isHidden: 1, ...POST_ORDERS.newest }],
    [SOLVERS_INDEX, { partialFilterExpression: { solverId: { $gt: 0 } } }],
  ],
  {
    authorId: {
      owner: 'users',
      fate: 'keep',
      exported: { as: 'posts', fields: `title sectionId tagIds answerState ${EXPORTED_WRITING}` },
    },
    revisedById: { owner: 'users', fate: 'keep' },
    lastReplyAuthorId: { owner: 'users', fate: 'keep' },
    solverId: { owner: 'users', fate: 'keep' },
    sectionId: { owner: 'sections', fate: 'keep' },
    tagIds: { owner: 'tags', fate: 'clear' },
    duplicateOfId: { owner: 'posts', fate: 'clear' },
    linkedPostIds: { owner: 'posts', fate: 'outlive' },
  },
);

/** A post as lists load it, without its whole text. */
export type PostSummary = Omit<PostRecord, 'content'>;

/** A question with no solution counts as unanswered only while it is no duplicate. */
export function answerStateOf({
  answerState,
  duplicateOfId,
}: Pick<PostRecord, 'answerState' | 'duplicateOfId'>): AnswerState {
  if (answerState === 'none' || answerState === 'solved') return answerState;
  return duplicateOfId === null ? 'unanswered' : 'duplicate';
}

export type Solver = Pick<PostRecord, 'solverId' | 'solvedAt'>;

/** Solving your own question counts for nothing. */
export function solverOf(
  post: { authorId: number },
  solution: { authorId: number; createdAt: Date } | undefined,
): Solver {
  return solution && solution.authorId !== post.authorId
    ? { solverId: solution.authorId, solvedAt: solution.createdAt }
    : { solverId: null, solvedAt: null };
}

/** A list's filters, with names resolved. Usable as it is in a query on posts. */
export interface PostFilter {
  _id?: { $in?: number[]; $nin?: number[] };
  sectionId?: { $in: number[] };
  tagIds?: number;
  authorId?: number;
  answerState?: AnswerState;
  repliesCount?: 0;
  createdAt?: { $gte?: Date; $lt?: Date };
}

/** A post, and the section that decides who can read it. */
export type PostPlace = Pick<PostRecord, '_id' | 'sectionId'>;
