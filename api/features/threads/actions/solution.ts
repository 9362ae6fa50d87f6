import type { Comment } from '@common/schemas/comments';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import type { CommentRecord, CommentSummary } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { notify } from '@api/features/notifications/actions/notify';
import { removeNotifications } from '@api/features/notifications/actions/retract';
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

type Advice = Pick<CommentRecord, 'revisionNumber' | 'imageUrl' | 'attachments'>;

function adviceKey({ revisionNumber, imageUrl, attachments }: Advice): string {
  return [revisionNumber, imageUrl, ...attachments.map(({ url }) => url)].join();
}

/** If an edit changes the solution's text or files, tells the asker. Returns what to store. */
export async function noteSolutionEdit(
  tx: Tx,
  viewer: Viewer,
  post: PostSummary,
  before: CommentSummary,
  changes: Partial<Advice>,
): Promise<Partial<CommentRecord>> {
  if (!before.isAccepted || adviceKey({ ...before, ...changes }) === adviceKey(before)) return {};
  await notify(tx, [
    {
      post,
      userId: post.authorId,
      type: 'solution_edited',
      actorId: viewer.id,
      commentId: before._id,
    },
  ]);
  return { isEditedSinceAccepted: true };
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
    const accepted = { isAccepted: true, isEditedSinceAccepted: false };
    if (comment.isAccepted === isAccepted) {
      if (isAccepted && comment.isEditedSinceAccepted) await saveComment(tx, post, id, accepted);
      return;
    }

    await withdrawSolution(tx, post);
    if (isAccepted) {
      await saveComment(tx, post, id, accepted);
      await notify(tx, [
        {
          post,
          userId: comment.authorId,
          type: 'solution_accepted',
          actorId: viewer.id,
          commentId: id,
        },
      ]);
    }
    const changed = await savePost(tx, post, {
      answerState: isAccepted ? 'solved' : 'unanswered',
      acceptedCommentId: isAccepted ? id : null,
    });
    await announcePost(tx, changed);
  });
  return getComment(viewer, id);
}
