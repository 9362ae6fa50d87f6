import { postRoom } from '@common/live/events';
import { loadComment } from '@api/access/comments';
import { holdPost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { threadKey } from '@api/db/keys';
import { CommentModel, type CommentRecord, type CommentSummary } from '@api/db/models/comment';
import type { PostPlace, PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { announceReplyLinks } from '@api/features/thread-links/announce';
import { presentComment } from '../comment-presenter';

// The steps that every write to an existing reply is made of.

interface Options {
  keys?: string[];
  evenIfHidden?: boolean;
}

/** Runs a transaction on a reply, with its thread held. */
export async function withComment<T>(
  { sight }: Reader,
  id: number,
  { keys = [], evenIfHidden }: Options,
  work: (tx: Tx, comment: CommentSummary, post: PostSummary) => Promise<T>,
): Promise<T> {
  const { postId } = await loadComment(sight, id, { evenIfHidden });
  return transaction([threadKey(postId), ...keys], async (tx) => {
    const post = await holdPost(sight, postId, { evenIfHidden });
    return work(tx, await loadComment(FULL_SIGHT, id, { evenIfHidden }), post);
  });
}

/** Stores and announces a new version of a reply. */
export async function saveComment(
  tx: Tx,
  post: PostPlace,
  id: number,
  changes: Partial<CommentRecord>,
): Promise<CommentRecord> {
  const before = await loadComment(FULL_SIGHT, id, { evenIfHidden: true });
  const comment = await CommentModel.findByIdAndUpdate(
    id,
    { ...changes, $inc: { rev: 1 } },
    { returnDocument: 'after' },
  )
    .orFail()
    .lean();
  const room = postRoom(comment.postId);
  if (comment.isHidden)
    tx.about(post).push(room, 'comment:deleted', { id, postId: comment.postId, rev: comment.rev });
  else tx.about(post).push(room, 'comment:updated', await presentComment(comment));
  await announceReplyLinks(tx, post, before, comment);
  return comment;
}

/** The event holds no text. Each server reads the reply for its own watchers, as it does a count. */
export async function saveCommentLikes(
  tx: Tx,
  post: PostPlace,
  commentId: number,
  added: number,
): Promise<void> {
  await CommentModel.updateOne({ _id: commentId }, { $inc: { likesCount: added, rev: 1 } });
  tx.about(post).touch(postRoom(post._id), `likes:${post._id}:${commentId}`);
}
