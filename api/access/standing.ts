import type { PipelineStage } from 'mongoose';
import { readInBatches } from '@api/db/by-size';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { PostModel, SOLVERS_INDEX } from '@api/db/models/post';
import { ACTIVE, UserModel } from '@api/db/models/user';
import { whereShown } from './posts';
import type { Sight } from './sight';

// What members have answered, across threads. No tally is stored: MongoDB counts from its indexes.

export interface Counted {
  _id: number;
  count: number;
}

export type DatedComment = Pick<CommentRecord, '_id' | 'createdAt'>;

interface Slice {
  /** A filter on `createdAt` and `_id`. */
  after: object;
  offset: number;
  limit: number;
}

const NEWEST_FIRST = { createdAt: -1, _id: -1 } as const;
const MOST_FIRST = { $sort: { count: -1, _id: 1 } } as const;

const countBy = (field: string): PipelineStage => ({ $group: { _id: field, count: { $sum: 1 } } });

/** Puts in `shown` those of the threads named by `field` that are in sight and not hidden. */
function lookUpThreads(sight: Sight, field: string): PipelineStage {
  return {
    $lookup: {
      from: PostModel.collection.name,
      localField: field,
      foreignField: '_id',
      pipeline: [{ $match: whereShown(sight, {}) }, { $project: { _id: 1 } }],
      as: 'shown',
    },
  };
}

function solvedIn(sight: Sight, filter: object): PipelineStage {
  return { $match: whereShown(sight, { solverId: { $gt: 0 }, ...filter }) };
}

/** By member. Those with none may be left out. */
export function countCommentsBy(sight: Sight, memberIds: number[]): Promise<Counted[]> {
  return CommentModel.aggregate<Counted>([
    { $match: { authorId: { $in: memberIds }, isHidden: false } },
    { $group: { _id: { authorId: '$authorId', postId: '$postId' }, each: { $sum: 1 } } },
    // Threads with equally many replies are looked up together, since one look-up a thread is slow.
    {
      $group: {
        _id: { authorId: '$_id.authorId', each: '$each' },
        postIds: { $push: '$_id.postId' },
      },
    },
    lookUpThreads(sight, 'postIds'),
    {
      $group: {
        _id: '$_id.authorId',
        count: { $sum: { $multiply: ['$_id.each', { $size: '$shown' }] } },
      },
    },
  ]);
}

/** By member. Those with none are left out. */
export function countSolutionsBy(sight: Sight, memberIds: number[]): Promise<Counted[]> {
  return PostModel.aggregate<Counted>([
    solvedIn(sight, { solverId: { $in: memberIds } }),
    countBy('$solverId'),
  ]);
}

export function listCommentsBy(
  sight: Sight,
  authorId: number,
  { after, offset, limit }: Slice,
): Promise<DatedComment[]> {
  return CommentModel.aggregate<DatedComment>([
    { $match: { authorId, isHidden: false, ...after } },
    { $sort: NEWEST_FIRST },
    lookUpThreads(sight, 'postId'),
    { $match: { shown: { $ne: [] } } },
    { $skip: offset },
    { $limit: limit },
    { $project: { createdAt: 1 } },
  ]);
}

export function listSolutionsBy(
  sight: Sight,
  solverId: number,
  { after, offset, limit }: Slice,
): Promise<DatedComment[]> {
  return PostModel.aggregate<DatedComment>([
    solvedIn(sight, { solverId }),
    { $sort: { solvedAt: -1, acceptedCommentId: -1 } },
    { $project: { _id: '$acceptedCommentId', createdAt: '$solvedAt' } },
    { $match: after },
    { $skip: offset },
    { $limit: limit },
  ]);
}

/** Reads what one of the two lists above has named. */
export function readListedComments(listed: DatedComment[]): AsyncGenerator<CommentRecord[]> {
  const filter = { _id: { $in: listed.map(({ _id }) => _id) }, isHidden: false };
  return readInBatches(CommentModel, filter, { order: NEWEST_FIRST });
}

/** The tags of the questions that a member has solved, by how many. */
export function rankSolvedTags(sight: Sight, solverId: number, limit: number): Promise<Counted[]> {
  return PostModel.aggregate<Counted>([
    solvedIn(sight, { solverId }),
    { $unwind: '$tagIds' },
    countBy('$tagIds'),
    MOST_FIRST,
    { $limit: limit },
  ]);
}

/** Members by how many of these posts they have solved, without the banned and the deleted. */
export function rankSolvers(sight: Sight, filter: object, limit: number): Promise<Counted[]> {
  return PostModel.aggregate<Counted>([
    solvedIn(sight, filter),
    countBy('$solverId'),
    MOST_FIRST,
    {
      $lookup: {
        from: UserModel.collection.name,
        localField: '_id',
        foreignField: '_id',
        pipeline: [{ $match: ACTIVE }, { $project: { _id: 1 } }],
        as: 'active',
      },
    },
    { $match: { active: { $ne: [] } } },
    { $limit: limit },
    { $project: { count: 1 } },
  ]).hint(SOLVERS_INDEX);
}
