import { firstBatchOfPosts } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { TALLIES_KEY } from '@api/db/keys';
import { PostModel } from '@api/db/models/post';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { updateTallies } from '@api/features/tallies/tallies';
import { badRequest, conflict, notFound } from '@api/system/http-errors';
import { familyOf, loadSections } from '../queries';

function requireTarget(moveTo: number, all: SectionRecord[], leaving: number[]): void {
  if (leaving.includes(moveTo))
    throw badRequest('Posts cannot move to a section that is being deleted', 'moveTo');
  if (!all.some(({ _id }) => _id === moveTo))
    throw badRequest('The section to move the posts to does not exist', 'moveTo');
}

/** Moves some posts out or, when none are left, deletes the section. True once it is gone. */
async function step(tx: Tx, admin: Viewer, id: number, moveTo?: number): Promise<boolean> {
  const all = await loadSections(admin.sight);
  const section = all.find(({ _id }) => _id === id);
  if (!section) throw notFound('Section');
  const leaving = familyOf(id, all).map(({ _id }) => _id);
  if (moveTo !== undefined) requireTarget(moveTo, all, leaving);

  // Deleted posts move too, so that they have a section when they are restored.
  const posts = await firstBatchOfPosts(admin.sight, { sectionId: { $in: leaving } });
  if (posts.length === 0) {
    await SectionModel.deleteMany({ _id: { $in: leaving } });
    for (const leavingId of leaving) await releaseBelongings('sections', leavingId);
    await logAdminAction(tx, admin, { action: 'section.delete', subject: section.name });
    tx.touch('sections', 'stats');
    tx.push('everyone', 'resync', {});
    return true;
  }

  const sectionId = moveTo ?? section.parentId;
  if (sectionId === null)
    throw conflict('This section has posts. Choose a section to move them to (moveTo).');
  const batch = { _id: { $in: posts.map(({ _id }) => _id) } };
  await SectionModel.updateOne({ _id: sectionId }, { $inc: { rev: 1 } });
  await PostModel.updateMany(batch, { sectionId, $inc: { rev: 1 } });
  await updateTallies(
    tx,
    posts,
    posts.map((post) => ({ ...post, sectionId })),
  );
  return false;
}

/** Deletes a section with its subsections. If it is cut short, nothing is lost: ask again. */
export async function deleteSection(admin: Viewer, id: number, moveTo?: number): Promise<void> {
  let isGone = false;
  while (!isGone) isGone = await transaction([TALLIES_KEY], (tx) => step(tx, admin, id, moveTo));
}
