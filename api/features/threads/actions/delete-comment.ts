import { findCommentsOf } from '@api/access/comments';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import type { CommentSummary } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { retractNotifications } from '@api/features/notifications/actions/retract';
import { unindexReply } from '@api/features/search-index/indexing';
import { dropFlags } from './drop-flags';
import { saveComment, withComment } from './save-comment';
import { announcePost, saveCounts, savePost } from './save-post';

/** Takes a reply out of its thread, which may itself be deleted. */
export async function hideComment(
  tx: Tx,
  comment: CommentSummary,
  post: PostSummary,
  deletedAt: Date,
): Promise<void> {
  const { _id: commentId, postId } = comment;
  await saveComment(tx, post, commentId, { isHidden: true, deletedAt, isAccepted: false });
  if (comment.isHidden) return;

  await unindexReply(tx, { postId, commentId });
  await retractNotifications(tx, post, commentId);
  await dropFlags(tx, post, commentId);
  const [newest] = await findCommentsOf(post, {}, 'position createdAt')
    .sort({ position: -1 })
    .limit(1);
  await saveCounts(tx, post, {
    repliesCount: post.repliesCount - 1,
    lastReplyPosition: newest?.position ?? 0,
    lastActivityAt: (newest ?? post).createdAt,
  });
  if (comment.isAccepted) {
    const unanswered = await savePost(tx, post, {
      answerState: 'unanswered',
      acceptedCommentId: null,
    });
    if (!post.isHidden) await announcePost(tx, unanswered);
  }
  tx.touch('admin-stats');
}

export function deleteComment(viewer: Viewer, id: number): Promise<void> {
  return withComment(viewer, id, { keys: [TALLIES_KEY] }, async (tx, comment, post) => {
    await requireAbilityOn(viewer, 'comment.delete', comment);
    await hideComment(tx, comment, post, new Date());
    if (viewer.id !== comment.authorId) {
      await logAdminAction(tx, viewer, {
        action: 'comment.delete',
        post,
        commentId: id,
        subject: post.title,
      });
    }
  });
}
