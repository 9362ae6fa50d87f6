import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import { findPosts, reservePost } from '@api/access/posts';
import { requireAbilityOn } from '@api/access/require';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PostModel, type PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { tellAuthor } from '@api/features/notifications/actions/staff';
import { loadSections, movingWidens } from '@api/features/sections/queries';
import { reopenPost } from '@api/features/threads/actions/reopen-post';
import { announcePost, savePost } from '@api/features/threads/actions/save-post';
import { getPost } from '@api/features/threads/queries/get-post';
import { badRequest } from '@api/system/http-errors';

/** Holding it makes two requests that would form a chain or a loop conflict, and one run again. */
async function holdIfShown({ sight }: Viewer, id: number): Promise<PostSummary | null> {
  const [found] = await findPosts(sight, { _id: id, isHidden: false }, { fields: '_id' });
  return found ? reservePost(sight, id) : null;
}

/** The thread that was named or, if that is a duplicate itself, its original. */
async function holdOriginal(viewer: Viewer, post: PostSummary, ofId: number): Promise<PostSummary> {
  const refusal = (message: string): Error => badRequest(message, 'ofId');
  if (ofId === post._id) throw refusal('A thread cannot be a duplicate of itself');
  const named = await holdIfShown(viewer, ofId);
  if (!named) throw refusal('That thread does not exist');
  if (named.duplicateOfId === post._id) throw refusal('That thread is a duplicate of this one');

  const original = named.duplicateOfId ? await holdIfShown(viewer, named.duplicateOfId) : named;
  if (!original) throw refusal('That thread is closed as a duplicate itself');
  if (movingWidens(original.sectionId, post.sectionId, await loadSections(viewer.sight)))
    throw refusal('Some who can read this thread cannot read that one');
  return original;
}

/** No event carries `duplicateOfId`, so this makes no new version of the posts. */
async function handOverDuplicates(tx: Tx, fromId: number, toId: number): Promise<void> {
  const filter = { duplicateOfId: fromId };
  const duplicates = await findPosts(FULL_SIGHT, filter, { fields: '_id', evenIfHidden: true });
  await PostModel.updateMany(filter, { duplicateOfId: toId });
  for (const { _id } of duplicates) tx.touch(postRoom(_id));
}

export async function closeAsDuplicate(viewer: Viewer, id: number, ofId: number): Promise<Post> {
  await transaction([threadKey(id), threadKey(ofId), TALLIES_KEY], async (tx) => {
    const before = await reservePost(viewer.sight, id);
    await requireAbilityOn(viewer, 'post.close', before);
    const original = await holdOriginal(viewer, before, ofId);
    if (before.duplicateOfId === original._id) return;

    // Saved first, so that the pages of its own duplicates are still among those that hear of it.
    const post = await savePost(tx, before, { duplicateOfId: original._id });
    await handOverDuplicates(tx, id, original._id);
    await announcePost(tx, post);
    if (viewer.id === post.authorId) return;
    const subject = { post, commentId: null, authorId: post.authorId };
    await tellAuthor(tx, 'staff_duplicate', viewer.id, subject);
    await logAdminAction(tx, viewer, { action: 'post.duplicate', post, subject: post.title });
  });
  return getPost(viewer, id);
}

export async function reopenDuplicate(viewer: Viewer, id: number): Promise<Post> {
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await reservePost(viewer.sight, id);
    await requireAbilityOn(viewer, 'post.close', post);
    if (post.duplicateOfId === null) return;
    await reopenPost(tx, post);
    if (viewer.id !== post.authorId)
      await logAdminAction(tx, viewer, { action: 'post.reopen', post, subject: post.title });
  });
  return getPost(viewer, id);
}
