import { foldName } from '@common/names';
import { GROUP_LIMITS, type Group } from '@common/schemas/groups';
import type { AdminAction } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { isDuplicateKey } from '@api/db/errors';
import { nextId } from '@api/db/ids';
import { TALLIES_KEY, userKey } from '@api/db/keys';
import { GroupModel, type GroupRecord } from '@api/db/models/group';
import { SectionModel } from '@api/db/models/section';
import { UserModel } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { loadUser } from '@api/features/members/queries';
import { badRequest, conflict, notFound } from '@api/system/http-errors';
import { getGroup } from './queries';

const GROUPS_KEY = 'groups';

function nameFields(typed: string): Pick<GroupRecord, 'name' | 'key'> {
  const name = typed.trim();
  return { name, key: foldName(name) };
}

function refuseTakenGroupName(error: unknown): never {
  if (!isDuplicateKey(error)) throw error;
  throw conflict('There is already a group of that name', 'name');
}

async function reserveGroup(id: number): Promise<GroupRecord> {
  const group = await GroupModel.findByIdAndUpdate(id, { $inc: { rev: 1 } }).lean();
  if (!group) throw notFound('Group');
  return group;
}

/** In a transaction that stores these ids: keeps their groups from being deleted meanwhile. */
export async function reserveGroups(groupIds: number[], field: string): Promise<number[]> {
  const ids = [...new Set(groupIds)];
  const { matchedCount } = await GroupModel.updateMany({ _id: { $in: ids } }, { $inc: { rev: 1 } });
  if (matchedCount < ids.length) throw badRequest('One of those groups does not exist', field);
  return ids;
}

async function noteChange(
  tx: Tx,
  admin: Viewer,
  action: AdminAction,
  subject: string,
  userId?: number,
): Promise<void> {
  await logAdminAction(tx, admin, { action, subject, userId });
  announceList(tx, 'groups');
}

export function createGroup(admin: Viewer, name: string): Promise<Group> {
  return transaction([GROUPS_KEY], async (tx) => {
    if ((await GroupModel.countDocuments()) >= GROUP_LIMITS.groups) {
      throw conflict(`A forum can have at most ${GROUP_LIMITS.groups} groups`);
    }
    const group = await GroupModel.create({
      _id: await nextId(GroupModel),
      ...nameFields(name),
    }).catch(refuseTakenGroupName);
    await noteChange(tx, admin, 'group.create', group.name);
    return { id: group._id, name: group.name, memberCount: 0 };
  });
}

export async function renameGroup(admin: Viewer, id: number, name: string): Promise<Group> {
  await transaction([GROUPS_KEY], async (tx) => {
    const fields = nameFields(name);
    if ((await reserveGroup(id)).name === fields.name) return;
    await GroupModel.updateOne({ _id: id }, fields).catch(refuseTakenGroupName);
    await noteChange(tx, admin, 'group.edit', fields.name);
  });
  return getGroup(id);
}

/** Its sections stay private: one that listed no other group is left to the admins. */
export async function deleteGroup(admin: Viewer, id: number): Promise<void> {
  await transaction([GROUPS_KEY, TALLIES_KEY], async (tx) => {
    const { name } = await reserveGroup(id);
    const sectionIds = await SectionModel.distinct('_id', { readGroupIds: id });
    await GroupModel.deleteOne({ _id: id });
    await releaseBelongings('groups', id, { isInTransaction: true });
    tx.touch('readers');
    for (const sectionId of sectionIds) tx.about({ sectionId }).touch('sections');
    await noteChange(tx, admin, 'group.delete', name);
    announceList(tx, 'links');
  });
  await releaseBelongings('groups', id);
}

export function setMembership(
  admin: Viewer,
  id: number,
  userId: number,
  isMember: boolean,
): Promise<void> {
  return transaction([GROUPS_KEY, userKey(userId)], async (tx) => {
    const { name } = await reserveGroup(id);
    if ((await loadUser(userId)).groupIds.includes(id) === isMember) return;
    await UserModel.updateOne(
      { _id: userId },
      { [isMember ? '$push' : '$pull']: { groupIds: id } },
    );
    tx.touch(`access:${userId}`);
    await noteChange(
      tx,
      admin,
      isMember ? 'group.add-member' : 'group.remove-member',
      name,
      userId,
    );
    announceList(tx, 'members', false);
  });
}
