import type { Invitation, InvitationInput, NewInvitation } from '@common/schemas/invitations';
import type { PageQuery } from '@common/schemas/moderation';
import { http, type Page } from '../http';

export function fetchInvitations(query: PageQuery): Promise<Page<Invitation>> {
  return http.getPage('/api/invitations', { query });
}

export function createInvitation(body: InvitationInput): Promise<NewInvitation> {
  return http.post('/api/invitations', { body });
}

export function revokeInvitation(id: number): Promise<void> {
  return http.delete(`/api/invitations/${id}`);
}
