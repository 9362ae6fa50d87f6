import type { Comment } from '@common/schemas/comments';
import type { Viewer } from '@api/access/viewer';
import { batched } from '@api/db/batch';
import { CommentModel, type CommentSummary } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { PostModel } from '@api/db/models/post';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import { copyChanged } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { presentComment } from '../comment-presenter';

export async function loadComment(
  id: number,
  { evenIfDeleted = false } = {},
): Promise<CommentSummary> {
  const comment = await CommentModel.findById(id, WITHOUT_CONTENT).lean();
  if (!comment || (comment.isDeleted && !evenIfDeleted)) throw notFound('Comment');
  return comment;
}

const readWithOthers = batched(async (readings: { userId: number; comments: Comment[] }[]) => {
  const filter = {
    userId: { $in: [...new Set(readings.map(({ userId }) => userId))] },
    commentId: {
      $in: [...new Set(readings.flatMap(({ comments }) => comments.map(({ id }) => id)))],
    },
  };
  const likes = await LikeModel.find(filter, { _id: 0, userId: 1, commentId: 1 }).lean();
  const liked = new Set(likes.map(({ userId, commentId }) => `${userId} ${String(commentId)}`));
  return readings.map(({ userId, comments }) =>
    copyChanged(comments, (comment) =>
      liked.has(`${userId} ${comment.id}`) ? { ...comment, isLiked: true } : comment,
    ),
  );
});

export function asGuestSees(comment: Comment): Comment {
  return Object.freeze({ isLiked: false, ...comment });
}

/** Takes replies as a guest sees them, and copies those that this viewer has liked. */
export async function withLikes(comments: Comment[], viewer: Viewer | null): Promise<Comment[]> {
  return viewer ? readWithOthers({ userId: viewer.id, comments }) : comments;
}

/** A reply as it is broadcast; null if it or its post is deleted. */
export async function findShownComment(id: number): Promise<Comment | null> {
  const record = await CommentModel.findOne({ _id: id, isDeleted: false }).lean();
  const isShown = record && (await PostModel.exists({ _id: record.postId, isDeleted: false }));
  return record && isShown ? presentComment(record) : null;
}

export async function getComment(viewer: Viewer | null, id: number): Promise<Comment> {
  const comment = await findShownComment(id);
  if (!comment) throw notFound('Comment');
  return (await withLikes([asGuestSees(comment)], viewer))[0] ?? comment;
}
