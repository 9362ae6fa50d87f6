import { findComments } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { LikeModel, type LikeRecord } from '@api/db/models/like';
import type { PostSummary } from '@api/db/models/post';
import { HELD, WITHOUT_CONTENT } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { hideComment } from '@api/features/threads/actions/delete-comment';
import { hidePost } from '@api/features/threads/actions/delete-post';
import { saveCommentLikes } from '@api/features/threads/actions/save-comment';
import { saveCounts } from '@api/features/threads/actions/save-counts';
import { removeNotifications } from '../../notifications/actions/retract';

/** Removes one thing from a reserved thread, unless someone else has done so since it was found. */
export interface Step {
  postId: number;
  run: (tx: Tx, post: PostSummary) => Promise<void>;
}

async function removePost(tx: Tx, post: PostSummary): Promise<void> {
  if (!post.deletedAt) await hidePost(tx, post, new Date());
}

async function removeReply(tx: Tx, post: PostSummary, commentId: number): Promise<void> {
  const [comment] = await findComments(
    FULL_SIGHT,
    { _id: commentId, deletedAt: null },
    { fields: WITHOUT_CONTENT },
  );
  if (comment) await hideComment(tx, comment, post, new Date());
}

async function removeLike(
  tx: Tx,
  post: PostSummary,
  { userId, postId, commentId }: LikeRecord,
): Promise<void> {
  const { deletedCount } = await LikeModel.deleteOne({ userId, postId, commentId });
  if (deletedCount === 0) return;
  const type = commentId === null ? 'post_like' : 'comment_like';
  await removeNotifications(tx, post, { commentId, type, actorId: userId });
  if (commentId === null) return saveCounts(tx, post, { likesCount: post.likesCount - 1 });
  return saveCommentLikes(tx, post, commentId, -1);
}

/** Posts go first, since most readers see those. */
async function findWritingSteps(written: object, limit: number): Promise<Step[]> {
  const posts = await findPosts(FULL_SIGHT, written, { fields: '_id', evenIfHidden: true }).limit(
    limit,
  );
  if (posts.length > 0) return posts.map(({ _id }) => ({ postId: _id, run: removePost }));

  const replies = await findComments(FULL_SIGHT, written, { fields: 'postId', limit });
  return replies.map(({ _id, postId }) => ({
    postId,
    run: (tx, post) => removeReply(tx, post, _id),
  }));
}

/**
 * The next steps of a purge; none when it is done. Deleted threads are cleaned too, or restoring
 * one would bring the member's replies back.
 */
export async function findSteps(userId: number, limit: number): Promise<Step[]> {
  for (const state of [{ isHidden: false }, HELD]) {
    const steps = await findWritingSteps({ authorId: userId, ...state }, limit);
    if (steps.length > 0) return steps;
  }
  const likes = await LikeModel.find({ userId }).limit(limit).lean();
  return likes.map((like) => ({
    postId: like.postId,
    run: (tx, post) => removeLike(tx, post, like),
  }));
}
