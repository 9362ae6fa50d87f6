import type {
  DeletedPost,
  Flag,
  LogEntry,
  ManagedMember,
  MemberQuery,
  PageQuery,
  QueuedFlag,
} from '@common/schemas/moderation';
import { http, type Page } from '../http';

export type FlagKind = 'post' | 'comment';

export function raiseFlag(kind: FlagKind, id: number, reason: string): Promise<Flag> {
  return http.post(`/api/${kind}s/${id}/flag`, { body: { reason } });
}

export function fetchFlags(query: PageQuery): Promise<Page<QueuedFlag>> {
  return http.getPage('/api/flags', { query });
}

export function dismissFlag(id: number): Promise<void> {
  return http.delete(`/api/flags/${id}`);
}

export function fetchMembers(query: MemberQuery): Promise<Page<ManagedMember>> {
  return http.getPage('/api/admin/members', { query });
}

export function banMember(id: number, purge: boolean): Promise<ManagedMember> {
  return http.put(`/api/users/${id}/ban`, { body: { purge } });
}

export function unbanMember(id: number): Promise<void> {
  return http.delete(`/api/users/${id}/ban`);
}

export function setAdmin(id: number, isAdmin: boolean): Promise<unknown> {
  return http.toggle(`/api/users/${id}/admin`, isAdmin);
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
