import type { Invitation, NewInvitation } from '@common/schemas/invitations';
import { http, type Page } from '../http';

export function fetchInvitations(): Promise<Page<Invitation>> {
  return http.getPage('/api/invitations');
}

export function createInvitation(email: string | null): Promise<NewInvitation> {
  return http.post('/api/invitations', { body: { email } });
}

export function revokeInvitation(id: number): Promise<void> {
  return http.delete(`/api/invitations/${id}`);
}
