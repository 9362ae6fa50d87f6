import type { CountedTag } from '@common/schemas/tags';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import { TagModel, TagMoveModel, type TagRecord } from '@api/db/models/tag';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { claimTag } from '@api/features/tags/actions';
import { keyOf, sectionsOf, shownCount, spellingFor } from '@api/features/tags/names';
import { presentCountedTag } from '@api/features/tags/presenter';
import { loadTag } from '@api/features/tags/queries';
import { moveTagWatches } from '@api/features/watches/tag-watches';
import { badRequest, conflict, notFound } from '@api/system/http-errors';
import { announceRetagging } from './announce';
import { beginMove } from './move-posts';

async function loadSettledTag({ sight }: Viewer, id: number): Promise<TagRecord> {
  const tag = await loadTag(sight, id);
  if (tag.isLeaving)
    throw conflict(`"${spellingFor(sight, tag)}" is already being renamed or merged`);
  return tag;
}

/** Hands a tag's names and watchers over to another, and stores the order to move its posts. */
async function orderMove(tx: Tx, from: TagRecord, toId: number): Promise<void> {
  const { _id: fromId, key } = from;
  const formerNames = [...from.formerNames, { key, sectionIds: sectionsOf(from) }];
  // A name leads to the tag that had it last.
  await TagModel.updateMany({ 'formerNames.key': key }, { $pull: { formerNames: { key } } });
  await TagModel.updateOne({ _id: toId }, { $addToSet: { formerNames: { $each: formerNames } } });
  // Its name is free at once: no folded name has capitals.
  const leaving = { key: `${key} LEAVING ${fromId}`, formerNames, isLeaving: true };
  await TagModel.updateOne({ _id: fromId }, leaving);

  await moveTagWatches(fromId, toId);
  await TagMoveModel.updateMany({ toId: fromId }, { toId });
  await TagMoveModel.create({ fromId, toId });
  tx.touch('tag-names');
}

/** Runs `order`, which gives the id of the tag that the posts are to have, and answers with that tag. */
async function retag(
  { sight }: Viewer,
  id: number,
  order: (tx: Tx) => Promise<number>,
): Promise<CountedTag> {
  const toId = await transaction([TALLIES_KEY], order);
  await beginMove(id);
  const tag = await TagModel.findById(toId).lean();
  if (!tag) throw notFound('Tag');
  return presentCountedTag(sight, tag);
}

/**
 * A new name is a merge into a tag of that name. So if one exists out of the caller's sight, they
 * get the same answer as if it did not.
 */
export function renameTag(staff: Viewer, id: number, typed: string): Promise<CountedTag> {
  const { sight } = staff;
  const name = typed.trim();
  return retag(staff, id, async (tx) => {
    const tag = await loadSettledTag(staff, id);
    const oldName = spellingFor(sight, tag);
    if (name === oldName) return id;
    await logAdminAction(tx, staff, { action: 'tag.rename', subject: `${oldName} → ${name}` });
    if (keyOf(name) === tag.key) {
      await TagModel.updateOne({ _id: id }, { name, namesBySection: {} });
      await announceRetagging(tx, tag);
      return id;
    }

    const other = await TagModel.findOne({ key: keyOf(name) }).lean();
    if (other && shownCount(sight, other) > 0) {
      const message = `The tag "${spellingFor(sight, other)}" exists. Merge the two instead.`;
      throw conflict(message, 'name');
    }
    const toId = await claimTag(tx, sight, name, other);
    await orderMove(tx, tag, toId);
    return toId;
  });
}

export function mergeTag(staff: Viewer, id: number, intoId: number): Promise<CountedTag> {
  return retag(staff, id, async (tx) => {
    const tag = await loadSettledTag(staff, id);
    if (intoId === id) throw badRequest('A tag cannot be merged into itself', 'intoId');
    const into = await loadSettledTag(staff, intoId);
    const subject = [tag, into].map((each) => spellingFor(staff.sight, each)).join(' → ');
    await logAdminAction(tx, staff, { action: 'tag.merge', subject });
    await orderMove(tx, tag, intoId);
    return intoId;
  });
}
