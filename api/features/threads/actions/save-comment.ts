import { postRoom } from '@common/live/events';
import { findMissingRanges } from '@common/unread';
import { findCommentsOf, loadComment } from '@api/access/comments';
import { audiencesOf } from '@api/access/held';
import { reservePost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { threadKey } from '@api/db/keys';
import { CommentModel, type CommentRecord, type CommentSummary } from '@api/db/models/comment';
import type { PostPlace, PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { announceReplyLinks } from '@api/features/thread-links/announce';
import { presentComment } from '../comment-presenter';
import { announceQueue } from './hold';
import { saveCounts } from './save-counts';

// The steps that every write to an existing reply is made of.

interface Options {
  keys?: string[];
  evenIfHidden?: boolean;
  /** A held reply too, for its author and staff. Its thread must not be held. */
  evenIfHeld?: boolean;
}

/** Runs a transaction on a reply, with its thread reserved. */
export async function withComment<T>(
  reader: Reader,
  id: number,
  { keys = [], evenIfHidden, evenIfHeld }: Options,
  work: (tx: Tx, comment: CommentSummary, post: PostSummary) => Promise<T>,
): Promise<T> {
  const { sight } = reader;
  const showing = { evenIfHidden, heldFor: evenIfHeld ? reader : undefined };
  const { postId } = await loadComment(sight, id, showing);
  return transaction([threadKey(postId), ...keys], async (tx) => {
    const post = await reservePost(sight, postId, { evenIfHidden });
    return work(tx, await loadComment(FULL_SIGHT, id, showing), post);
  });
}

export function storeComment(
  id: number,
  changes: Partial<CommentRecord>,
  revStep = 1,
): Promise<CommentRecord> {
  const update = { ...changes, $inc: { rev: revStep } };
  return CommentModel.findByIdAndUpdate(id, update, { returnDocument: 'after' }).orFail().lean();
}

/** Stores and announces a new version of a reply. */
export async function saveComment(
  tx: Tx,
  post: PostSummary,
  id: number,
  changes: Partial<CommentRecord>,
  revStep?: number,
): Promise<CommentRecord> {
  const before = await loadComment(FULL_SIGHT, id, { evenIfHidden: true });
  const comment = await storeComment(id, changes, revStep);
  const shown = comment.deletedAt ? null : await presentComment(comment);
  for (const to of audiencesOf(post, comment)) {
    if (shown) tx.about(post).push(to, 'comment:updated', shown);
    else tx.about(post).push(to, 'comment:deleted', { id, postId: post._id, rev: comment.rev });
  }
  if (comment.hold) announceQueue(tx, post, comment);
  await announceReplyLinks(tx, post, before, comment);
  return comment;
}

/** After a reply has left its thread, or has come back to its place. */
export async function countReply(tx: Tx, post: PostSummary, added: 1 | -1): Promise<void> {
  const [newest] = await findCommentsOf(post, {}, 'position authorId createdAt')
    .sort({ position: -1 })
    .limit(1);
  const positions = await findCommentsOf(post, {}).distinct('position');
  await saveCounts(tx, post, {
    repliesCount: post.repliesCount + added,
    lastReplyPosition: newest?.position ?? 0,
    lastReplyAuthorId: newest?.authorId ?? null,
    missingRanges: findMissingRanges(positions as number[], post.replySequence),
    lastActivityAt: (newest ?? post).createdAt,
  });
  tx.touch('admin-stats');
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
