import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import { groupInputSchema, groupSchema, membershipParamsSchema } from '@common/schemas/groups';
import { route, type Route } from '@api/http/route';
import { createGroup, deleteGroup, renameGroup, setMembership } from './actions';
import { getGroup, listGroups } from './queries';

const access = 'member.manage';

export const groupRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/groups',
    summary: 'List the groups by name',
    access,
    response: array(groupSchema).defined(),
    handle: () => listGroups(),
  }),
  route({
    method: 'POST',
    path: '/api/groups',
    summary: 'Create a group',
    access,
    body: groupInputSchema,
    status: 201,
    response: groupSchema,
    handle: ({ viewer, body }) => createGroup(viewer, body.name),
  }),
  route({
    method: 'PUT',
    path: '/api/groups/:id',
    summary: 'Rename a group',
    access,
    params: idParamsSchema,
    body: groupInputSchema,
    response: groupSchema,
    handle: ({ viewer, params, body }) => renameGroup(viewer, params.id, body.name),
  }),
  route({
    method: 'DELETE',
    path: '/api/groups/:id',
    summary: 'Delete a group. Its sections stay private',
    access,
    params: idParamsSchema,
    handle: ({ viewer, params }) => deleteGroup(viewer, params.id),
  }),
  route({
    method: 'PUT',
    path: '/api/groups/:id/members/:userId',
    summary: 'Add a member to a group',
    access,
    params: membershipParamsSchema,
    response: groupSchema,
    async handle({ viewer, params }) {
      await setMembership(viewer, params.id, params.userId, true);
      return getGroup(params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/api/groups/:id/members/:userId',
    summary: 'Take a member out of a group',
    access,
    params: membershipParamsSchema,
    handle: ({ viewer, params }) => setMembership(viewer, params.id, params.userId, false),
  }),
];
