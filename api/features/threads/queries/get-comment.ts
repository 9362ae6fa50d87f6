import type { Comment } from '@common/schemas/comments';
import { findComments } from '@api/access/comments';
import { isShown, type Showing } from '@api/access/held';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { batched } from '@api/db/batch';
import { LikeModel } from '@api/db/models/like';
import { copyChanged } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { presentComment } from '../comment-presenter';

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
export async function withLikes(comments: Comment[], reader: Reader): Promise<Comment[]> {
  return reader.id ? readWithOthers({ userId: reader.id, comments }) : comments;
}

/** A reply as it is broadcast; null if it is out of sight, or it or its post is hidden. */
export async function findShownComment(
  sight: Sight,
  id: number,
  showing: Showing = {},
): Promise<Comment | null> {
  const [record] = await findComments(sight, { _id: id });
  if (!record || !isShown(record, showing)) return null;
  const [post] = await findPosts(
    sight,
    { _id: record.postId },
    { fields: 'authorId isHidden deletedAt', evenIfHidden: true },
  );
  return post && isShown(post, showing) ? presentComment(record) : null;
}

export async function getComment(reader: Reader, id: number): Promise<Comment> {
  const comment = await findShownComment(reader.sight, id, { heldFor: reader });
  if (!comment) throw notFound('Comment');
  return (await withLikes([asGuestSees(comment)], reader))[0] ?? comment;
}
