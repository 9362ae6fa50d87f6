import type { PipelineStage } from 'mongoose';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { HELD, type Hold, type Place } from '@api/db/models/writing';
import { findComments } from './comments';
import { findPosts } from './posts';
import { FULL_SIGHT, inSightFilter, type Sight } from './sight';

export interface HeldRow extends Place {
  rev: number;
  authorId: number;
  title: string;
  hold: Hold;
}

type Stages = Exclude<PipelineStage, PipelineStage.Merge | PipelineStage.Out>[];

const ROW = { _id: 0, rev: 1, authorId: 1, hold: 1 };
/** Enough for an excerpt, however much of it is markup. */
const OPENING_LENGTH = 3_000;

/** A reply is left out while its thread is hidden, since nobody can open it there. */
function heldReplies(sight: Sight, filter: object): Stages {
  const shown = { isHidden: false, ...inSightFilter(sight) };
  return [
    { $match: { ...HELD, ...filter } },
    {
      $lookup: {
        from: PostModel.collection.name,
        localField: 'postId',
        foreignField: '_id',
        pipeline: [{ $match: shown }, { $project: { title: 1 } }],
        as: 'post',
      },
    },
    { $unwind: '$post' },
    { $project: { ...ROW, postId: 1, commentId: '$_id', title: '$post.title' } },
  ];
}

/** Held posts and replies together, oldest first. The caller must be staff, or filter by author. */
export async function findHeld(
  sight: Sight,
  filter: object,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ rows: HeldRow[]; total: number }> {
  const [found] = await PostModel.aggregate<{ rows: HeldRow[]; totals: { total: number }[] }>([
    { $match: { ...HELD, ...inSightFilter(sight), ...filter } },
    { $project: { ...ROW, postId: '$_id', commentId: { $literal: null }, title: 1 } },
    { $unionWith: { coll: CommentModel.collection.name, pipeline: heldReplies(sight, filter) } },
    {
      $facet: {
        rows: [
          { $sort: { 'hold.since': 1, postId: 1, commentId: 1 } },
          { $skip: offset },
          { $limit: limit },
        ],
        totals: [{ $count: 'total' }],
      },
    },
  ]);
  return { rows: found?.rows ?? [], total: found?.totals[0]?.total ?? 0 };
}

/** Loads the start of these texts, as HTML that may end in the middle of a tag. */
export async function loadHtmlOpenings(places: Place[]): Promise<(place: Place) => string> {
  const fields = { content: { $substrCP: ['$content', 0, OPENING_LENGTH] } };
  const postIds = places.flatMap(({ postId, commentId }) => (commentId === null ? postId : []));
  const commentIds = places.flatMap(({ commentId }) => commentId ?? []);
  const [posts, comments] = await Promise.all([
    findPosts(FULL_SIGHT, { _id: { $in: postIds } }, { fields, evenIfHidden: true }),
    findComments(FULL_SIGHT, { _id: { $in: commentIds } }, { fields }),
  ]);
  return ({ postId, commentId }) =>
    (commentId === null ? posts : comments).find(({ _id }) => _id === (commentId ?? postId))
      ?.content ?? '';
}
