import type { Post, UpdatePostInput } from '@common/schemas/posts';
import { holdPost, loadWholePost } from '@api/access/posts';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { analyseHeading, analyseTags } from '@api/content/passages';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import type { PostRecord, PostSummary } from '@api/db/models/post';
import { eraseEvents, transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { notifyMentioned } from '@api/features/notifications/actions/fan-out';
import { recordEdit } from '@api/features/revisions/actions/record-edit';
import { indexEdit } from '@api/features/search-index/indexing';
import { indexLaterPassages, settleThread } from '@api/features/search-index/tasks';
import { removeUnusedTags, resolveTags } from '@api/features/tags/actions';
import { currentTagNames } from '@api/features/tags/names';
import { claimFiles } from '@api/features/uploads/claims';
import { asSeenBy } from '../queries/viewer-state';
import { readContent, requireUnedited, textFields } from './input';
import { announceMove, checkMove } from './move-post';
import { announcePost, savePost } from './save-post';
import { withdrawSolution } from './solution';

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
  const text = input.content ? await readContent(viewer, input.content, 'Content') : undefined;
  const analysed = {
    title: input.title ? analyseHeading(input.title) : undefined,
    tags: input.tags && analyseTags(await currentTagNames(viewer.sight, input.tags)),
    text,
  };
  const place = { postId: id, commentId: null };

  const updated = await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const before = await holdPost(viewer.sight, id);
    await requireAbilityOn(viewer, 'post.edit', before);
    requireUnedited(before, input.baseEditedAt);
    const { title = before.title, sectionId = before.sectionId } = input;
    const hasOtherReaders = await checkMove(viewer, before.sectionId, sectionId);

    const { content } = text ?? (await loadWholePost(viewer.sight, id));
    const files = await claimFiles(viewer, place, { ...input, content }, before);
    const located = { post: before, place, writing: before };
    const post = await savePost(tx, before, {
      ...(await recordEdit(tx, viewer, located, { ...input, content, ...files })),
      rev: before.rev + (hasOtherReaders ? 2 : 1),
      title,
      sectionId,
      ...(text && textFields(text)),
      ...files,
      ...(await questionChanges(tx, before, input.isQuestion)),
      tagIds: input.tags ? await resolveTags(tx, viewer.sight, input.tags) : before.tagIds,
    });
    await removeUnusedTags(before.tagIds.filter((tagId) => !post.tagIds.includes(tagId)));
    await indexEdit(tx, { ...place, authorId: post.authorId, sectionId, ...analysed });
    tx.touch('subjects');
    if (viewer.id === post.authorId)
      await notifyMentioned(tx, post, { actorId: viewer.id, ...place }, text?.mentions ?? []);
    else await logAdminAction(tx, viewer, { action: 'post.edit', post, subject: title });
    if (hasOtherReaders) await announceMove(tx, post, before.sectionId);
    return announcePost(tx, post);
  });
  if (input.hideRevisions) await eraseEvents(id);
  if (input.sectionId) await settleThread(id);
  if (text?.isLong) await indexLaterPassages(place);
  return asSeenBy(viewer, updated);
}
