import type { PipelineStage } from 'mongoose';
import { CommentModel } from '@api/db/models/comment';
import { PostModel, type PostPlace, type PostSummary } from '@api/db/models/post';
import { HAS_LINKS, type Place } from '@api/db/models/writing';
import { cachedPosts } from './posts';
import { inSightFilter, type Sight } from './sight';
import type { Reader } from './viewer';

// The only ways to follow links between threads. A link is stored whatever it leads to, and these
// decide who may see it.

/** Takes places, and keeps the first of each of the newest threads in sight. */
function newestInSight(sight: Sight, most: number): PipelineStage[] {
  const pipeline = [
    { $match: { isHidden: false, ...inSightFilter(sight) } },
    { $project: { _id: 1 } },
  ];
  const from = PostModel.collection.name;
  return [
    { $group: { _id: '$postId', commentId: { $min: '$commentId' } } },
    { $sort: { _id: -1 } },
    { $lookup: { from, localField: '_id', foreignField: '_id', pipeline, as: 'shown' } },
    { $match: { shown: { $ne: [] } } },
    { $limit: most },
    { $project: { _id: 0, postId: '$_id', commentId: 1 } },
  ];
}

/**
 * The newest threads in sight that link to this one or are its duplicates. What is hidden is left
 * out before the limit applies, so it cannot crowd out the rest.
 */
export async function findLinkingPlaces(
  sight: Sight,
  postId: number,
  most: number,
): Promise<Place[]> {
  // Two queries, since a transaction allows no `$unionWith`.
  const inReplies = await CommentModel.aggregate<Place>([
    { $match: { linkedPostIds: postId, isHidden: false } },
    { $project: { postId: 1, commentId: '$_id' } },
    ...newestInSight(sight, most + 1),
  ]);
  const inPosts = await PostModel.aggregate<Place>([
    { $match: { $or: [{ linkedPostIds: postId }, { duplicateOfId: postId }] } },
    { $project: { postId: '$_id' } },
    ...newestInSight(sight, most + 1),
  ]);
  const byThread = new Map([...inReplies, ...inPosts].map((place) => [place.postId, place]));
  byThread.delete(postId);
  return [...byThread.values()].sort((a, b) => b.postId - a.postId).slice(0, most);
}

/** The ids that a thread's replies link to. They may name posts that are hidden, or none. */
export async function findIdsLinkedByReplies(post: PostPlace, most: number): Promise<number[]> {
  const linked = await CommentModel.aggregate<{ _id: number }>([
    { $match: { postId: post._id, isHidden: false, ...HAS_LINKS } },
    { $project: { linkedPostIds: 1 } },
    { $unwind: '$linkedPostIds' },
    { $group: { _id: '$linkedPostIds' } },
    { $limit: most },
  ]);
  return linked.map(({ _id }) => _id);
}

/** By each duplicate's id: its original, if the reader can see that. Not for use in a transaction. */
export async function cachedOriginals(
  reader: Reader,
  posts: Pick<PostSummary, '_id' | 'duplicateOfId'>[],
): Promise<Map<number, PostSummary>> {
  const ids = posts.flatMap(({ duplicateOfId }) => duplicateOfId ?? []);
  const originals = await cachedPosts(reader, [...new Set(ids)]);
  return new Map(
    posts.flatMap(({ _id, duplicateOfId }) => {
      const original = originals.find((each) => each._id === duplicateOfId);
      return original ? [[_id, original]] : [];
    }),
  );
}
