import { postRoom } from '@common/live/events';
import { threadKey } from '@api/db/keys';
import { CommentModel, type CommentRecord, type CommentSummary } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { presentComment } from '../comment-presenter';
import { loadComment } from '../queries/get-comment';
import { holdPost } from './save-post';

// The steps that every write to an existing reply is made of.

interface Options {
  keys?: string[];
  evenIfDeleted?: boolean;
}

/** Runs a transaction on a reply, with its thread held. */
export async function withComment<T>(
  id: number,
  { keys = [], evenIfDeleted }: Options,
  work: (tx: Tx, comment: CommentSummary, post: PostSummary) => Promise<T>,
): Promise<T> {
  const { postId } = await loadComment(id, { evenIfDeleted });
  return transaction([threadKey(postId), ...keys], async (tx) => {
    const post = await holdPost(postId, { evenIfDeleted });
    return work(tx, await loadComment(id, { evenIfDeleted }), post);
  });
}

/** Stores and announces a new version of a reply. */
export async function saveComment(
  tx: Tx,
  id: number,
  changes: Partial<CommentRecord>,
): Promise<CommentRecord> {
  const comment = await CommentModel.findByIdAndUpdate(
    id,
    { ...changes, $inc: { rev: 1 } },
    { returnDocument: 'after' },
  )
    .orFail()
    .lean();
  const room = postRoom(comment.postId);
  if (comment.isDeleted)
    tx.push(room, 'comment:deleted', { id, postId: comment.postId, rev: comment.rev });
  else tx.push(room, 'comment:updated', await presentComment(comment));
  return comment;
}

/** The event holds no text. Each server reads the reply for its own watchers, as it does a count. */
export async function saveCommentLikes(
  tx: Tx,
  { postId, commentId }: { postId: number; commentId: number },
  added: number,
): Promise<void> {
  await CommentModel.updateOne({ _id: commentId }, { $inc: { likesCount: added, rev: 1 } });
  tx.touch(postRoom(postId), `likes:${postId}:${commentId}`);
}
