import { array } from 'yup';
import type { StaffRole } from '@common/abilities';
import { banInputSchema } from '@common/schemas/bans';
import { idParamsSchema, pageQuerySchema } from '@common/schemas/fields';
import {
  deletedPostSchema,
  flagInputSchema,
  flagSchema,
  logEntrySchema,
  managedMemberSchema,
  memberQuerySchema,
  queuedFlagSchema,
  warningInputSchema,
} from '@common/schemas/moderation';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { banMember, unbanMember } from './actions/bans';
import { dismissFlag, flagComment, flagPost } from './actions/flags';
import { giveRole, takeRole } from './actions/members';
import { warnMember } from './actions/warnings';
import { listDeletedPosts } from './queries/deleted-posts';
import { listFlags } from './queries/flags';
import { listLogEntries } from './queries/log-entries';
import { listMembers } from './queries/members';

const flagging = {
  method: 'POST',
  access: 'member',
  rateLimit: 'flag',
  params: idParamsSchema,
  body: flagInputSchema,
  response: flagSchema,
  status: 201,
} as const;

function roleRoutes(role: StaffRole): Route[] {
  const shared = {
    path: `/api/users/:id/${role}`,
    access: 'member.manage',
    params: idParamsSchema,
  } as const;
  return [
    route({
      ...shared,
      method: 'PUT',
      summary: `Give a member ${role} rights`,
      response: managedMemberSchema,
      handle: ({ viewer, params }) => giveRole(viewer, params.id, role),
    }),
    route({
      ...shared,
      method: 'DELETE',
      summary: `Take ${role} rights from a member`,
      handle: ({ viewer, params }) => takeRole(viewer, params.id, role),
    }),
  ];
}

export const moderationRoutes: Route[] = [
  route({
    ...flagging,
    path: '/api/posts/:id/flag',
    summary: 'Report a post to the staff',
    handle: ({ viewer, params, body }) => flagPost(viewer, params.id, body.reason),
  }),
  route({
    ...flagging,
    path: '/api/comments/:id/flag',
    summary: 'Report a reply to the staff',
    handle: ({ viewer, params, body }) => flagComment(viewer, params.id, body.reason),
  }),
  route({
    method: 'GET',
    path: '/api/flags',
    summary: 'The open flags, oldest first',
    access: 'flag.handle',
    query: pageQuerySchema,
    response: array(queuedFlagSchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listFlags(viewer.sight, query)),
  }),
  route({
    method: 'DELETE',
    path: '/api/flags/:id',
    summary: 'Dismiss a flag',
    access: 'flag.handle',
    params: idParamsSchema,
    handle: ({ viewer, params }) => dismissFlag(viewer, params.id),
  }),
  route({
    method: 'PUT',
    path: '/api/users/:id/ban',
    summary: 'Ban a member, or change their ban; purge also removes what they wrote',
    access: 'member.moderate',
    params: idParamsSchema,
    body: banInputSchema,
    response: managedMemberSchema,
    handle: ({ viewer, params, body }) => banMember(viewer, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/users/:id/ban',
    summary: 'Lift a ban',
    access: 'member.moderate',
    params: idParamsSchema,
    handle: ({ viewer, params }) => unbanMember(viewer, params.id),
  }),
  route({
    method: 'POST',
    path: '/api/users/:id/warnings',
    summary: 'Send a member a warning',
    access: 'member.moderate',
    params: idParamsSchema,
    body: warningInputSchema,
    handle: ({ viewer, params, body }) => warnMember(viewer, params.id, body.message),
  }),
  ...roleRoutes('admin'),
  ...roleRoutes('moderator'),
  route({
    method: 'GET',
    path: '/api/admin/members',
    summary: 'Members with their rights, newest first; for admins, with addresses and groups',
    access: 'member.moderate',
    query: memberQuerySchema,
    response: array(managedMemberSchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listMembers(viewer, query)),
  }),
  route({
    method: 'GET',
    path: '/api/admin/deleted-posts',
    summary: 'The deleted posts that can still be restored',
    access: 'post.moderate',
    query: pageQuerySchema,
    response: array(deletedPostSchema).defined(),
    handle: async ({ ctx, viewer, query }) =>
      sendPage(ctx, await listDeletedPosts(viewer.sight, query)),
  }),
  route({
    method: 'GET',
    path: '/api/admin/log',
    summary: 'What staff did, newest first',
    access: 'log.read',
    query: pageQuerySchema,
    response: array(logEntrySchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listLogEntries(viewer, query)),
  }),
];
