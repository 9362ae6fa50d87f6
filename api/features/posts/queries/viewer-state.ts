import type { Post } from '@common/schemas/posts';
import { LikeModel } from '@api/db/models/like';
import { ThreadStateModel } from '@api/db/models/watch';
import type { Viewer } from '@api/http/viewer';

export const GUEST_STATE = { isLiked: false, isWatching: false, readPosition: null };

/** Copies of the posts, with what only this viewer sees. Not for use in a transaction. */
export async function withViewerState(posts: Post[], viewer: Viewer | null): Promise<Post[]> {
  if (!viewer || posts.length === 0) return posts.map((post) => ({ ...post, ...GUEST_STATE }));

  const filter = { userId: viewer.id, postId: { $in: posts.map(({ id }) => id) } };
  const [likes, states] = await Promise.all([
    LikeModel.find({ ...filter, commentId: null }, { _id: 0, postId: 1 }).lean(),
    ThreadStateModel.find(filter).lean(),
  ]);
  const liked = new Set(likes.map(({ postId }) => postId));
  const statesByPost = new Map(states.map((state) => [state.postId, state]));
  return posts.map((post) => ({
    ...post,
    isLiked: liked.has(post.id),
    isWatching: statesByPost.get(post.id)?.isWatching ?? false,
    readPosition: statesByPost.get(post.id)?.readPosition ?? null,
  }));
}

export async function asSeenBy(viewer: Viewer, post: Post): Promise<Post> {
  return (await withViewerState([post], viewer))[0] ?? post;
}
