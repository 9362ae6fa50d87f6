import type { Group, GroupInput } from '@common/schemas/groups';
import { http } from '../http';

export function fetchGroups(): Promise<Group[]> {
  return http.get('/api/groups');
}

export function createGroup(body: GroupInput): Promise<Group> {
  return http.post('/api/groups', { body });
}

export function renameGroup(id: number, body: GroupInput): Promise<Group> {
  return http.put(`/api/groups/${id}`, { body });
}

export function deleteGroup(id: number): Promise<void> {
  return http.delete(`/api/groups/${id}`);
}

export function setMembership(id: number, userId: number, isMember: boolean): Promise<unknown> {
  return http.toggle(`/api/groups/${id}/members/${userId}`, isMember);
}
