import type { StaffRole } from '@common/abilities';
import type { BanInput } from '@common/schemas/bans';
import type {
  DeletedPost,
  Flag,
  LogEntry,
  ManagedMember,
  MemberQuery,
  PageQuery,
  QueuedFlag,
} from '@common/schemas/moderation';
import { hasStatus } from '../api-error';
import { http, type Page } from '../http';

export type FlagKind = 'post' | 'comment';

export function raiseFlag(kind: FlagKind, id: number, reason: string): Promise<Flag> {
  return http.post(`/api/${kind}s/${id}/flag`, { body: { reason } });
}

export function fetchFlags(query: PageQuery): Promise<Page<QueuedFlag>> {
  return http.getPage('/api/flags', { query });
}

/** A flag that is gone already, perhaps by another moderator's hand, counts as dismissed. */
export function dismissFlag(id: number): Promise<void> {
  return http.delete(`/api/flags/${id}`).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
  });
}

export function fetchMembers(
  query: MemberQuery,
  signal?: AbortSignal,
): Promise<Page<ManagedMember>> {
  return http.getPage('/api/admin/members', { query, signal });
}

export function banMember(id: number, body: BanInput): Promise<ManagedMember> {
  return http.put(`/api/users/${id}/ban`, { body });
}

export function warnMember(id: number, message: string): Promise<void> {
  return http.post(`/api/users/${id}/warnings`, { body: { message } });
}

export function unbanMember(id: number): Promise<void> {
  return http.delete(`/api/users/${id}/ban`);
}

export function setRole(id: number, role: StaffRole, isGiven: boolean): Promise<unknown> {
  return http.toggle(`/api/users/${id}/${role}`, isGiven);
}

export function fetchDeletedPosts(query: PageQuery): Promise<Page<DeletedPost>> {
  return http.getPage('/api/admin/deleted-posts', { query });
}

export function fetchAdminLog(query: PageQuery): Promise<Page<LogEntry>> {
  return http.getPage('/api/admin/log', { query });
}

export function restorePost(id: number): Promise<unknown> {
  return http.post(`/api/posts/${id}/restore`);
}

/** By id alone, for lists that do not hold the whole post or reply. */
export function removeWriting(kind: FlagKind, id: number, isPermanent: boolean): Promise<void> {
  return http.delete(`/api/${kind}s/${id}`, { query: { permanent: isPermanent || undefined } });
}
