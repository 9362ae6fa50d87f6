import type { Post } from '@common/schemas/posts';
import type { Reader } from '@api/access/viewer';
import { batched } from '@api/db/batch';
import { LikeModel, type LikeRecord } from '@api/db/models/like';
import { ThreadStateModel, type ThreadStateRecord } from '@api/db/models/watch';
import { copyChanged } from '@api/stream/cache';

const GUEST_STATE = { isLiked: false, isWatching: false, readPosition: null, readRanges: [] };

interface Reading {
  userId: number;
  posts: Post[];
}

const readWithOthers = batched(async (readings: Reading[]) => {
  const filter = {
    userId: { $in: [...new Set(readings.map(({ userId }) => userId))] },
    postId: { $in: [...new Set(readings.flatMap(({ posts }) => posts.map(({ id }) => id)))] },
  };
  // Likes and read marks share one query, since a round trip costs more than the records.
  const states = { coll: ThreadStateModel.collection.name, pipeline: [{ $match: filter }] };
  const marks = await LikeModel.collection
    .aggregate<LikeRecord | ThreadStateRecord>([
      { $match: { ...filter, commentId: null } },
      { $unionWith: states },
      { $project: { _id: 0, createdAt: 0 } },
    ])
    .toArray();
  const liked = new Set<string>();
  const stateOf = new Map<string, ThreadStateRecord>();
  for (const mark of marks) {
    const key = `${mark.userId} ${mark.postId}`;
    if ('commentId' in mark) liked.add(key);
    else stateOf.set(key, mark);
  }
  return readings.map(({ userId, posts }) =>
    copyChanged(posts, (post) => {
      const key = `${userId} ${post.id}`;
      const [state, isLiked] = [stateOf.get(key), liked.has(key)];
      if (!state && !isLiked) return post;
      const { isWatching, readPosition = null, readRanges = [] } = state ?? {};
      return { ...post, isLiked, isWatching: isWatching ?? false, readPosition, readRanges };
    }),
  );
});

/** Completes a post and freezes it, so that it can be cached and encoded once for all guests. */
export function asGuestSees(post: Post): Post {
  return Object.freeze(Object.assign(post, GUEST_STATE));
}

/** Takes posts as a guest sees them, and copies those that differ for this viewer. Not for use in a transaction. */
export async function withViewerState(posts: Post[], reader: Reader): Promise<Post[]> {
  return reader.id && posts.length > 0 ? readWithOthers({ userId: reader.id, posts }) : posts;
}

export async function asSeenBy(reader: Reader, post: Post): Promise<Post> {
  return (await withViewerState([asGuestSees({ ...post })], reader))[0] ?? post;
}
