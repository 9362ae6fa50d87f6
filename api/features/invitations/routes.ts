import { array } from 'yup';
import { idParamsSchema, pageQuerySchema } from '@common/schemas/fields';
import {
  createInvitationSchema,
  invitationSchema,
  newInvitationSchema,
} from '@common/schemas/invitations';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { createInvitation, revokeInvitation } from './actions';
import { listInvitations } from './queries';

export const invitationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/invitations',
    summary: 'The invitations that are still open, newest first',
    access: 'member.manage',
    query: pageQuerySchema,
    response: array(invitationSchema).defined(),
    handle: async ({ ctx, query }) => sendPage(ctx, await listInvitations(query)),
  }),
  route({
    method: 'POST',
    path: '/api/invitations',
    summary: 'Make an invitation link, and mail it if an address is given',
    access: 'member.manage',
    status: 201,
    body: createInvitationSchema,
    response: newInvitationSchema,
    handle: ({ viewer, body }) => createInvitation(viewer, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/invitations/:id',
    summary: 'Revoke an invitation',
    access: 'member.manage',
    params: idParamsSchema,
    handle: ({ viewer, params }) => revokeInvitation(viewer, params.id),
  }),
];
