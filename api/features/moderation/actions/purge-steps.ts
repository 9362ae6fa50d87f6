import { findComments, findCommentsOf } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { LikeModel, type LikeRecord } from '@api/db/models/like';
import type { PostSummary } from '@api/db/models/post';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { hideComment } from '@api/features/threads/actions/delete-comment';
import { hidePost } from '@api/features/threads/actions/delete-post';
import { saveCommentLikes } from '@api/features/threads/actions/save-comment';
import { saveCounts } from '@api/features/threads/actions/save-post';
import { removeNotifications } from '../../notifications/actions/retract';

/** Removes one thing from a held thread, unless someone else has done so since it was found. */
export interface Step {
  postId: number;
  run: (tx: Tx, post: PostSummary) => Promise<void>;
}

async function removePost(tx: Tx, post: PostSummary): Promise<void> {
  if (!post.isHidden) await hidePost(tx, post, new Date());
}

async function removeReply(tx: Tx, post: PostSummary, commentId: number): Promise<void> {
  const [comment] = await findCommentsOf(post, { _id: commentId }, WITHOUT_CONTENT);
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

/**
 * The next steps of a purge; none when it is done. Posts go first, since most readers see those.
 * Deleted threads are cleaned too, or restoring one would bring the member's replies back.
 */
export async function findSteps(userId: number, limit: number): Promise<Step[]> {
  const written = { authorId: userId, isHidden: false };
  const posts = await findPosts(FULL_SIGHT, written, { fields: '_id' }).limit(limit);
  if (posts.length > 0) return posts.map(({ _id }) => ({ postId: _id, run: removePost }));

  const replies = await findComments(FULL_SIGHT, written, { fields: 'postId', limit });
  if (replies.length > 0) {
    return replies.map(({ _id, postId }) => ({
      postId,
      run: (tx, post) => removeReply(tx, post, _id),
    }));
  }

  const likes = await LikeModel.find({ userId }).limit(limit).lean();
  return likes.map((like) => ({
    postId: like.postId,
    run: (tx, post) => removeLike(tx, post, like),
  }));
}
