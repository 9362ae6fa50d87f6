import type { PipelineStage } from 'mongoose';
import { readInBatches } from '@api/db/by-size';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { PostModel, SOLVERS_INDEX } from '@api/db/models/post';
import { ACTIVE, UserModel } from '@api/db/models/user';
import { findShownIds, whereShown } from './posts';
import type { Sight } from './sight';

// What members have answered, across threads. No tally is stored: all is counted from indexes.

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

function solvedIn(sight: Sight, filter: object): PipelineStage {
  return { $match: whereShown(sight, { solverId: { $gt: 0 }, ...filter }) };
}

/** By member. Those with none are left out. */
export async function countCommentsBy(sight: Sight, memberIds: number[]): Promise<Counted[]> {
  // MongoDB fills two plain lists five times as fast as one list for each member.
  const [found] = await CommentModel.aggregate<{ authorIds: number[]; postIds: number[] }>([
    { $match: { authorId: { $in: memberIds }, isHidden: false } },
    { $group: { _id: null, authorIds: { $push: '$authorId' }, postIds: { $push: '$postId' } } },
  ]);
  const { authorIds = [], postIds = [] } = found ?? {};
  const shown = await findShownIds(sight, [...new Set(postIds)]);
  const counts = new Map<number, number>();
  authorIds.forEach((id, at) => {
    if (shown.has(postIds[at] ?? 0)) counts.set(id, (counts.get(id) ?? 0) + 1);
  });
  return [...counts].map(([_id, count]) => ({ _id, count }));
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
    {
      $lookup: {
        from: PostModel.collection.name,
        localField: 'postId',
        foreignField: '_id',
        pipeline: [{ $match: whereShown(sight, {}) }, { $project: { _id: 1 } }],
        as: 'shown',
      },
    },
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
  // MongoDB groups twice as fast if it need not be ready to spill. There is one count a solver.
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
  ]).option({ hint: SOLVERS_INDEX, allowDiskUse: false });
}
