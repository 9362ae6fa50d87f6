import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import type { Comment, CommentQuery } from '@common/schemas/comments';
import { batched } from '@api/db/batch';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { notFound } from '@api/http/errors';
import type { Page } from '@api/http/paging';
import type { Viewer } from '@api/http/viewer';
import { cached } from '@api/realtime/cache';
import { loadPostSummary } from '../posts/queries/get-post';
import { presentComment, presentComments } from './presenter';

export async function loadComment(
  id: number,
  { evenIfDeleted = false } = {},
): Promise<CommentRecord> {
  const comment = await CommentModel.findById(id).lean();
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
    comments.map((comment) => ({ ...comment, isLiked: liked.has(`${userId} ${comment.id}`) })),
  );
});

async function withLikes(comments: Comment[], viewer: Viewer | null): Promise<Comment[]> {
  if (viewer) return readWithOthers({ userId: viewer.id, comments });
  return comments.map((comment) => ({ ...comment, isLiked: false }));
}

export async function getComment(viewer: Viewer | null, id: number): Promise<Comment> {
  const record = await loadComment(id);
  await loadPostSummary(record.postId);
  const comment = await presentComment(record);
  return (await withLikes([comment], viewer))[0] ?? comment;
}

async function guestPage(postId: number, query: CommentQuery): Promise<Page<Comment>> {
  const { limit = LIMITS.repliesPerPost, offset = 0, after = 0, before } = query;
  const post = await loadPostSummary(postId);
  const isBackwards = before !== undefined;
  const found = await CommentModel.find({
    postId,
    isDeleted: false,
    position: { $gt: after, ...(isBackwards && { $lt: before }) },
  })
    .sort({ position: isBackwards ? -1 : 1 })
    .skip(offset)
    .limit(limit + 1)
    .lean();

  const comments = found.slice(0, limit);
  const last = found.length > limit ? comments.at(-1) : undefined;
  if (isBackwards) comments.reverse();
  const items = await withLikes(await presentComments(comments), null);
  Object.freeze(items);
  const next = last ? { [isBackwards ? 'before' : 'after']: last.position } : null;
  return { items, total: post.repliesCount, next };
}

export async function listComments(
  viewer: Viewer | null,
  postId: number,
  query: CommentQuery,
): Promise<Page<Comment>> {
  const page = await cached(postRoom(postId), JSON.stringify(query), viewer, () =>
    guestPage(postId, query),
  );
  return viewer ? { ...page, items: await withLikes(page.items, viewer) } : page;
}
