import { postRoom } from '@common/live/events';
import type { HoldReason } from '@common/schemas/content';
import type { CommentRecord, CommentSummary } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { takeCommentOut } from './delete-comment';
import { takePostBack } from './delete-post';
import { askForReview, heldAgain } from './hold';
import { saveComment } from './save-comment';
import { announcePost, savePost } from './save-post';

// Holding what all could see. To most it is deleted, so `rev` rises by two. Its author and staff get
// the second first, and so ignore the deletion, which takes the first.

/** After the post has been stored as held, and announced. */
export async function takeBackForReview(
  tx: Tx,
  before: PostSummary,
  post: PostSummary,
): Promise<void> {
  await takePostBack(tx, before, post.rev - 1);
  await askForReview(tx, post);
}

export async function withholdPost(tx: Tx, before: PostSummary, reason: HoldReason): Promise<void> {
  const post = await savePost(tx, before, { ...heldAgain(reason, before), rev: before.rev + 2 });
  await announcePost(tx, post);
  await takeBackForReview(tx, before, post);
}

export async function withholdComment(
  tx: Tx,
  before: CommentSummary,
  post: PostSummary,
  reason: HoldReason,
  changes: Partial<CommentRecord> = {},
): Promise<void> {
  const { _id: id, postId, rev } = before;
  const held = heldAgain(reason, { ...before, ...changes });
  await saveComment(tx, post, id, { ...changes, ...held, isAccepted: false }, 2);
  tx.about(post).push(postRoom(postId), 'comment:deleted', { id, postId, rev: rev + 1 });
  await takeCommentOut(tx, before, post);
  await askForReview(tx, post, before);
}
