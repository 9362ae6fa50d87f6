import type { Comment, UpdateCommentInput } from '@common/schemas/comments';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { eraseEvents } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { notifyMentioned } from '@api/features/notifications/actions/fan-out';
import { notify } from '@api/features/notifications/actions/notify';
import { recordEdit } from '@api/features/revisions/actions/record-edit';
import { indexEdit } from '@api/features/search-index/indexing';
import { indexLaterPassages } from '@api/features/search-index/tasks';
import { claimFiles } from '@api/features/uploads/claims';
import { getComment } from '../queries/get-comment';
import { readContent, requireUnedited } from './input';
import { saveComment, withComment } from './save-comment';

export async function updateComment(
  viewer: Viewer,
  id: number,
  input: UpdateCommentInput,
): Promise<Comment> {
  const text = await readContent(viewer, input.content, 'Comment content');
  const { content, linkedPostIds } = text;
  const edited = await withComment(viewer, id, {}, async (tx, before, post) => {
    await requireAbilityOn(viewer, 'comment.edit', before);
    requireUnedited(before, input.baseEditedAt);
    const place = { postId: post._id, commentId: id };
    const files = await claimFiles(viewer, place, { ...input, content }, before);
    const located = { post, place, writing: before };
    const edit = await recordEdit(tx, viewer, located, { ...input, content, ...files });
    await saveComment(tx, post, id, { content, linkedPostIds, ...files, ...edit });
    if (before.isAccepted && edit.revisionNumber > before.revisionNumber) {
      await notify(tx, [
        { post, userId: post.authorId, type: 'solution_edited', actorId: viewer.id, commentId: id },
      ]);
    }
    await indexEdit(tx, { ...place, authorId: before.authorId, sectionId: post.sectionId, text });
    if (viewer.id === before.authorId)
      await notifyMentioned(tx, post, { actorId: viewer.id, ...place }, text.mentions);
    else
      await logAdminAction(tx, viewer, {
        action: 'comment.edit',
        post,
        commentId: id,
        subject: post.title,
      });
    return place;
  });
  if (input.hideRevisions) await eraseEvents(edited.postId);
  if (text.isLong) await indexLaterPassages(edited);
  return getComment(viewer, id);
}
