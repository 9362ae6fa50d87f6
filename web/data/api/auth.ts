import type {
  ChangeEmailInput,
  ChangePasswordInput,
  Link,
  LinkOwner,
  LinkQuery,
  LoginInput,
  RegisterInput,
  ResetLink,
  ResetPasswordInput,
  SetupInput,
} from '@common/schemas/auth';
import type { Ban } from '@common/schemas/bans';
import type { PageQuery } from '@common/schemas/moderation';
import type { User } from '@common/schemas/users';
import { http, type Page } from '../http';
import { setUser } from '../session';

export function logIn(body: LoginInput): Promise<void> {
  return http.post<User>('/api/auth/login', { body }).then(setUser);
}

export function register(body: RegisterInput): Promise<void> {
  return http.post<User>('/api/auth/register', { body }).then(setUser);
}

export function providerUrl(
  returnTo: string,
  { acceptsTerms, invitation }: { acceptsTerms?: boolean; invitation?: string } = {},
): string {
  const query = new URLSearchParams({
    returnTo,
    ...(acceptsTerms && { acceptsTerms: 'true' }),
    ...(invitation && { invitation }),
  });
  return `/api/login/provider?${query.toString()}`;
}

export function fetchBanOnReturn(): Promise<Ban> {
  return http.get('/api/auth/ban');
}

export function createFirstAdmin(body: SetupInput): Promise<void> {
  return http.post<User>('/api/auth/setup', { body }).then(setUser);
}

export function becomeFirstAdmin(token: string): Promise<void> {
  return http.put<User>('/api/auth/setup', { body: { token } }).then(setUser);
}

export function checkLink(query: LinkQuery): Promise<LinkOwner> {
  return http.get('/api/auth/link', { query });
}

export function changePassword(body: ChangePasswordInput): Promise<void> {
  return http.put<User>('/api/auth/password', { body }).then(setUser);
}

export function askForResetMail(email: string): Promise<void> {
  return http.post('/api/auth/forgot-password', { body: { email } });
}

export function createResetLink(memberId: number): Promise<Link> {
  return http.post(`/api/users/${memberId}/reset-link`);
}

export function fetchResetLinks(query: PageQuery): Promise<Page<ResetLink>> {
  return http.getPage('/api/reset-links', { query });
}

export function revokeResetLink(id: number): Promise<void> {
  return http.delete(`/api/reset-links/${id}`);
}

export function resetPassword(body: ResetPasswordInput): Promise<void> {
  return http.post<User>('/api/auth/reset-password', { body }).then(setUser);
}

export function changeEmail(body: ChangeEmailInput): Promise<void> {
  return http.put<User>('/api/auth/email', { body }).then(setUser);
}

export function resendVerification(): Promise<void> {
  return http.post('/api/auth/verification');
}

export function verifyEmail(token: string): Promise<void> {
  return http.post('/api/auth/verify-email', { body: { token } });
}
