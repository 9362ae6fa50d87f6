import type { Group } from '@common/schemas/groups';
import { GroupModel } from '@api/db/models/group';
import { UserModel } from '@api/db/models/user';
import { notFound } from '@api/system/http-errors';

async function countMembers(groupIds: number[]): Promise<Map<number, number>> {
  const counts = await UserModel.aggregate<{ _id: number; count: number }>([
    { $match: { groupIds: { $in: groupIds } } },
    { $unwind: '$groupIds' },
    { $group: { _id: '$groupIds', count: { $sum: 1 } } },
  ]);
  return new Map(counts.map(({ _id, count }) => [_id, count]));
}

/** By name, with "Plant 2" before "Plant 10". */
export async function listGroups(filter: { _id?: number } = {}): Promise<Group[]> {
  const groups = await GroupModel.find(filter)
    .collation({ locale: 'en', numericOrdering: true })
    .sort({ key: 1 })
    .lean();
  const counts = await countMembers(groups.map(({ _id }) => _id));
  return groups.map(({ _id, name }) => ({ id: _id, name, memberCount: counts.get(_id) ?? 0 }));
}

export async function getGroup(id: number): Promise<Group> {
  const [group] = await listGroups({ _id: id });
  if (!group) throw notFound('Group');
  return group;
}
