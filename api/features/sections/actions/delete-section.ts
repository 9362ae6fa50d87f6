import type { Section } from '@common/schemas/sections';
import { firstBatchOfPosts } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { TALLIES_KEY } from '@api/db/keys';
import { PostModel, type PostSummary } from '@api/db/models/post';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { SectionWatchModel } from '@api/db/models/watch';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { updateTallies } from '@api/features/tallies/tallies';
import { badRequest, conflict, notFound } from '@api/system/http-errors';
import { presentSection } from '../presenter';
import { familyOf, loadSections, movingWidens } from '../queries';

interface Deletion {
  id: number;
  moveTo?: number;
  /** By an earlier step. */
  hasMovedPosts: boolean;
}

function requireTarget(moveTo: number, all: SectionRecord[], leaving: number[]): void {
  if (leaving.includes(moveTo))
    throw badRequest('Posts cannot move to a section that is being deleted', 'moveTo');
  if (!all.some(({ _id }) => _id === moveTo))
    throw badRequest('The section to move the posts to does not exist', 'moveTo');
}

async function moveWatches(leaving: number[], sectionId: number): Promise<void> {
  const watching = await SectionWatchModel.distinct('userId', { sectionId });
  const userIds = await SectionWatchModel.distinct('userId', {
    sectionId: { $in: leaving },
    userId: { $nin: watching },
  });
  await SectionWatchModel.insertMany(
    userIds.map((userId) => ({ userId, sectionId })),
    { lean: true },
  );
}

async function remove(family: SectionRecord[], targetId: number | null): Promise<void> {
  const leaving = family.map(({ _id }) => _id);
  if (targetId !== null) {
    // The search entries of the posts that moved are not written again, which would take minutes.
    const $each = family.flatMap(({ _id, formerIds }) => [_id, ...formerIds]);
    await SectionModel.updateOne({ _id: targetId }, { $push: { formerIds: { $each } } });
    await moveWatches(leaving, targetId);
  }
  await SectionModel.deleteMany({ _id: { $in: leaving } });
  for (const id of leaving) await releaseBelongings('sections', id);
}

/** Of a private section, only its readers hear, and those who read where its posts went. */
function announceRemoval(tx: Tx, { id, isPrivate }: Section, movedTo: number | null): void {
  if (!isPrivate) {
    tx.touch('readers', 'sections', 'stats');
    tx.push('everyone', 'resync', {});
    return;
  }
  // Before sights are worked out again, since nobody hears of a section that is gone.
  tx.about({ sectionId: id }).push('everyone', 'resync', {});
  tx.touch('readers', 'admin-stats');
  if (movedTo !== null) tx.about({ sectionId: movedTo }).push('everyone', 'resync', {});
}

async function movePosts(tx: Tx, posts: PostSummary[], sectionId: number): Promise<void> {
  await SectionModel.updateOne({ _id: sectionId }, { $inc: { rev: 1 } });
  await PostModel.updateMany(
    { _id: { $in: posts.map(({ _id }) => _id) } },
    { sectionId, $inc: { rev: 1 } },
  );
  await updateTallies(
    tx,
    posts,
    posts.map((post) => ({ ...post, sectionId })),
  );
}

/** Moves some posts out or, when none are left, deletes the section. True once it is gone. */
async function step(
  tx: Tx,
  admin: Viewer,
  { id, moveTo, hasMovedPosts }: Deletion,
): Promise<boolean> {
  const all = await loadSections(admin.sight);
  const section = all.find(({ _id }) => _id === id);
  if (!section) throw notFound('Section');
  const family = familyOf(id, all);
  const leaving = family.map(({ _id }) => _id);
  if (moveTo !== undefined) requireTarget(moveTo, all, leaving);
  const targetId = moveTo ?? section.parentId;

  // Deleted posts move too, so that they have a section when they are restored.
  const posts = await firstBatchOfPosts(admin.sight, { sectionId: { $in: leaving } });
  if (posts.length === 0) {
    await remove(family, targetId);
    announceRemoval(tx, presentSection(section, all), hasMovedPosts ? targetId : null);
    await logAdminAction(tx, admin, { action: 'section.delete', subject: section.name });
    return true;
  }

  if (targetId === null) {
    const kept = family.some(({ postCount }) => postCount > 0)
      ? 'posts'
      : 'posts that wait for review, or deleted posts that can still be restored';
    throw conflict(`This section has ${kept}. Choose a section to move them to.`, 'moveTo');
  }
  if (moveTo === undefined && movingWidens(id, targetId, all)) {
    throw conflict(
      'More people can read the parent section than this one. Choose where its posts go.',
      'moveTo',
    );
  }
  await movePosts(tx, posts, targetId);
  return false;
}

/** Deletes a section with its subsections. If it is cut short, nothing is lost: ask again. */
export async function deleteSection(admin: Viewer, id: number, moveTo?: number): Promise<void> {
  const deletion = { id, moveTo, hasMovedPosts: false };
  while (!(await transaction([TALLIES_KEY], (tx) => step(tx, admin, deletion)))) {
    deletion.hasMovedPosts = true;
  }
}
