import type { Comment } from '@common/schemas/comments';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import { isEditedSinceAccepted } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { establish } from '@api/features/newcomers/standing';
import { removeNotifications } from '@api/features/notifications/actions/retract';
import { tellAuthor } from '@api/features/notifications/actions/staff';
import { badRequest } from '@api/system/http-errors';
import { getComment } from '../queries/get-comment';
import { saveComment, withComment } from './save-comment';
import { announcePost, savePost } from './save-post';

/** Takes the mark off the accepted reply, if there is one. The caller updates the post. */
export async function withdrawSolution(tx: Tx, post: PostSummary): Promise<void> {
  const commentId = post.acceptedCommentId;
  if (commentId === null) return;
  await saveComment(tx, post, commentId, { isAccepted: false });
  await removeNotifications(tx, post, { commentId, type: 'solution_accepted' });
}

/** Accepting an edited solution again says that it still holds. */
export async function setSolution(
  viewer: Viewer,
  id: number,
  isAccepted: boolean,
): Promise<Comment> {
  await withComment(viewer, id, { keys: [TALLIES_KEY] }, async (tx, comment, post) => {
    const isQuestion = post.answerState !== 'none';
    if (viewer.id === post.authorId && !isQuestion)
      throw badRequest('Only a question can have a solution');
    requireAbility(viewer, 'post.solve', { authorId: post.authorId, isQuestion });
    const accepted = { isAccepted: true, acceptedRevision: comment.revisionNumber };
    if (comment.isAccepted === isAccepted) {
      if (isAccepted && isEditedSinceAccepted(comment)) await saveComment(tx, post, id, accepted);
      return;
    }

    await withdrawSolution(tx, post);
    if (isAccepted) {
      await saveComment(tx, post, id, accepted);
      if (!viewer.isNewcomer) await establish(tx, comment.authorId);
      const subject = { post, commentId: id, authorId: comment.authorId };
      await tellAuthor(tx, 'solution_accepted', viewer.id, subject);
    }
    const changed = await savePost(tx, post, {
      answerState: isAccepted ? 'solved' : 'unanswered',
      acceptedCommentId: isAccepted ? id : null,
    });
    await announcePost(tx, changed);
  });
  return getComment(viewer, id);
}
