import type { Post, UpdatePostInput } from '@common/schemas/posts';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PostModel, type PostRecord } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import type { Viewer } from '@api/http/viewer';
import { withdrawSolution } from '../../comments/actions/solution';
import { logAdminAction } from '../../moderation/log';
import { notifyMentioned } from '../../notifications/actions/fan-out';
import { resolveTags } from '../../tags/actions';
import { claimFiles } from '../../uploads/claims';
import type { PostSummary } from '../presenter';
import { asSeenBy } from '../queries/viewer-state';
import { postText, requireAuthorOrAdmin, requireOpenSection, requireUnedited } from './input';
import { announcePost, holdPost, savePost } from './thread';

async function questionChanges(
  tx: Tx,
  post: PostSummary,
  isQuestion: boolean | undefined,
): Promise<Partial<PostRecord>> {
  if (isQuestion === undefined || isQuestion === (post.answerState !== 'none')) return {};
  await withdrawSolution(tx, post);
  return { answerState: isQuestion ? 'unanswered' : 'none', acceptedCommentId: null };
}

/** What `input` leaves out stays as it is. */
export async function updatePost(
  viewer: Viewer,
  id: number,
  input: UpdatePostInput,
): Promise<Post> {
  const text = input.content === undefined ? undefined : postText(input.content);

  const updated = await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const before = await holdPost(id);
    requireAuthorOrAdmin(viewer, before);
    requireUnedited(before, input.baseEditedAt);
    const { title = before.title, sectionId = before.sectionId } = input;
    if (sectionId !== before.sectionId) await requireOpenSection(viewer, sectionId);

    const place = { postId: id, commentId: null };
    const { content } = text ?? (await PostModel.findById(id, 'content').orFail().lean());
    const post = await savePost(tx, before, {
      title,
      sectionId,
      ...text,
      ...(await claimFiles(viewer, place, { ...input, content }, before)),
      ...(await questionChanges(tx, before, input.isQuestion)),
      tagIds: input.tags ? await resolveTags(input.tags) : before.tagIds,
      editedAt: new Date(),
    });
    if (viewer.id === post.authorId)
      await notifyMentioned(tx, post, { actorId: viewer.id, ...place }, content);
    else await logAdminAction(tx, viewer, { action: 'post.edit', postId: id, subject: title });
    return announcePost(tx, post);
  });
  return asSeenBy(viewer, updated);
}
