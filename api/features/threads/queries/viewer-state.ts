import type { Post } from '@common/schemas/posts';
import { cachedPosts } from '@api/access/posts';
import { cachedOriginals } from '@api/access/thread-links';
import type { Reader } from '@api/access/viewer';
import { batched } from '@api/db/batch';
import { LikeModel, type LikeRecord } from '@api/db/models/like';
import { ThreadStateModel, type ThreadStateRecord } from '@api/db/models/watch';
import { copyChanged } from '@api/stream/cache';

const GUEST_STATE = {
  isLiked: false,
  isWatching: false,
  isBookmarked: false,
  readPosition: null,
  readRanges: [],
  duplicateOfId: null,
};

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
      const {
        isWatching,
        isBookmarked = false,
        readPosition = null,
        readRanges = [],
      } = state ?? {};
      const marks = { isBookmarked, readPosition, readRanges };
      return { ...post, isLiked, isWatching: isWatching ?? false, ...marks };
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

/** Copies the duplicates among these posts, to name those originals that the reader can see. */
export async function withOriginals(posts: Post[], reader: Reader): Promise<Post[]> {
  const ids = posts.filter(({ isDuplicate }) => isDuplicate).map(({ id }) => id);
  if (ids.length === 0) return posts;
  const originals = await cachedOriginals(reader, await cachedPosts(reader, ids));
  return posts.map((post) => {
    const duplicateOfId = originals.get(post.id)?._id;
    return duplicateOfId ? Object.freeze({ ...post, duplicateOfId }) : post;
  });
}

export async function asSeenBy(reader: Reader, post: Post): Promise<Post> {
  const named = await withOriginals([asGuestSees({ ...post })], reader);
  return (await withViewerState(named, reader))[0] ?? post;
}
