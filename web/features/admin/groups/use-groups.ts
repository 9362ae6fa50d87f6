import type { Group } from '@common/schemas/groups';
import { fetchGroups } from '@web/data/api/groups';
import type { LiveRead } from '@web/data/live/use-live-read';
import { useAdminList } from '@web/shared/lists/use-admin-list';

export type LiveGroups = LiveRead<Group[]>;

export function useGroups(): LiveGroups {
  return useAdminList('groups', fetchGroups);
}

export function namesOf(ids: number[], groups: Group[]): string[] {
  return groups.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}

/** Leaves out the groups that were deleted since they were chosen. */
export function stillExisting(ids: number[], { data }: LiveGroups): number[] {
  return data ? ids.filter((id) => data.some((group) => group.id === id)) : ids;
}
