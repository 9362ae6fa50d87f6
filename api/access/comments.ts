import type { Query } from 'mongoose';
import { firstBatchOf, readInBatches } from '@api/db/by-size';
import { CommentModel, type CommentRecord, type CommentSummary } from '@api/db/models/comment';
import type { PostPlace, PostRecord } from '@api/db/models/post';
import { HELD } from '@api/db/models/writing';
import { notFound } from '@api/system/http-errors';
import { isShown, type Showing } from './held';
import { whereInSight } from './records';
import type { Sight } from './sight';

// The only ways to read replies. Each takes a sight, or a post, which only a sight can load.

type Order = Record<string, 1 | -1>;

function shownIn(post: PostPlace, filter: object): object {
  return { ...filter, postId: post._id, isHidden: false };
}

/** A post's replies that are neither deleted nor held. */
export function findCommentsOf(
  post: PostPlace,
  filter: object,
  fields: string | object = '',
): Query<CommentRecord[], unknown> {
  return CommentModel.find(shownIn(post, filter))
    .select(fields as string)
    .lean<CommentRecord[]>();
}

/** The same for several posts. */
export function findCommentsIn(
  posts: PostPlace[],
  filter: object,
  fields: string,
): Query<CommentRecord[], unknown> {
  const postId = { $in: posts.map(({ _id }) => _id) };
  return CommentModel.find({ ...filter, postId, isHidden: false }, fields).lean<CommentRecord[]>();
}

export function readCommentsOf(
  post: PostPlace,
  filter: object,
  order: Order,
): AsyncGenerator<CommentRecord[]> {
  return readInBatches(CommentModel, shownIn(post, filter), { order });
}

/** A post's held replies, whoever wrote them, oldest first. */
export async function listHeldCommentsOf(
  postId: number,
): Promise<{ _id: number; authorId: number }[]> {
  const held = await CommentModel.find({ postId, isHidden: true, ...HELD }, 'authorId').lean();
  return held.sort((a, b) => a._id - b._id);
}

export function readHeldComments(ids: number[]): AsyncGenerator<CommentRecord[]> {
  return readInBatches(CommentModel, { _id: { $in: ids }, deletedAt: null }, { order: { _id: 1 } });
}

/** The ids of as many of a post's first replies as make one batch. */
export function firstCommentIdsOf(
  post: PostPlace,
  filter: object,
  most: number,
): Promise<number[]> {
  return firstBatchOf(CommentModel, shownIn(post, filter), { position: 1 }, most);
}

/** Replies of any threads in sight. The filter decides about hidden ones. */
export async function findComments(
  sight: Sight,
  filter: object,
  { fields = '', limit = 0 }: { fields?: string | object; limit?: number } = {},
): Promise<CommentRecord[]> {
  return CommentModel.find(await whereInSight(sight, CommentModel, filter))
    .select(fields as string)
    .limit(limit)
    .lean();
}

/** The threads of a member's latest replies. Only their ids, since some may be out of sight now. */
export async function findLatestThreadsOf(authorId: number, replies: number): Promise<number[]> {
  const latest = await CommentModel.find({ authorId, isHidden: false }, '-_id postId')
    .sort({ createdAt: -1 })
    .limit(replies)
    .lean();
  return [...new Set(latest.map(({ postId }) => postId))];
}

/** The ids of those of these posts to which a member has replied. */
export async function findThreadsRepliedTo(
  authorId: number,
  posts: Pick<PostRecord, '_id' | 'createdAt'>[],
): Promise<number[]> {
  if (posts.length === 0) return [];
  const earliest = new Date(Math.min(...posts.map(({ createdAt }) => createdAt.getTime())));
  return CommentModel.distinct('postId', {
    authorId,
    isHidden: false,
    createdAt: { $gte: earliest },
    postId: { $in: posts.map(({ _id }) => _id) },
  });
}

/** A reply that is out of sight is refused in the same words as one that does not exist. */
export async function loadComment(
  sight: Sight,
  id: number,
  showing: Showing = {},
): Promise<CommentSummary> {
  const [comment] = await findComments(sight, { _id: id }, { fields: '-content' });
  if (!comment || !isShown(comment, showing)) throw notFound('Comment');
  return comment;
}
