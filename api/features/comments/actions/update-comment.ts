import type { Comment, UpdateCommentInput } from '@common/schemas/comments';
import type { Viewer } from '@api/http/viewer';
import { logAdminAction } from '../../moderation/log';
import { notifyMentioned } from '../../notifications/actions/fan-out';
import { cleanContent, requireAuthorOrAdmin, requireUnedited } from '../../posts/actions/input';
import { indexComments } from '../../search/indexing';
import { claimFiles } from '../../uploads/claims';
import { getComment } from '../queries';
import { saveComment, withComment } from './reply';

export async function updateComment(
  viewer: Viewer,
  id: number,
  input: UpdateCommentInput,
): Promise<Comment> {
  const content = cleanContent(input.content, 'Comment content');
  await withComment(id, {}, async (tx, before, post) => {
    requireAuthorOrAdmin(viewer, before);
    requireUnedited(before, input.baseEditedAt);
    const place = { postId: post._id, commentId: id };
    const files = await claimFiles(viewer, place, { ...input, content }, before);
    await indexComments([await saveComment(tx, id, { content, ...files, editedAt: new Date() })]);
    if (viewer.id === before.authorId)
      await notifyMentioned(tx, post, { actorId: viewer.id, ...place }, content);
    else
      await logAdminAction(tx, viewer, { action: 'comment.edit', ...place, subject: post.title });
  });
  return getComment(viewer, id);
}
