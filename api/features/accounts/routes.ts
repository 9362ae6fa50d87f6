import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import {
  profileSchema,
  updateProfileSchema,
  userQuerySchema,
  userSchema,
} from '@common/schemas/users';
import { requireSession, signOut } from '@api/features/credentials/sessions';
import { findProfile, listProfiles, loadUser } from '@api/features/members/queries';
import { loadCounts } from '@api/features/standing/counts';
import { streamOf } from '@api/http/long-answers';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { updateProfile } from './actions';
import { deleteAccount } from './delete-account';
import { exportAccount } from './export';

export const accountRoutes: Route[] = [
  route({
    method: 'PUT',
    path: '/api/users/profile',
    summary: 'Change your profile. The username can be changed once',
    access: 'member',
    rateLimit: 'edit',
    body: updateProfileSchema,
    response: userSchema,
    handle: ({ viewer, body }) => updateProfile(viewer, body),
  }),
  route({
    method: 'GET',
    path: '/api/users/me/export',
    summary: 'Download your own data',
    access: 'member',
    rateLimit: 'search',
    produces: 'application/json',
    async handle({ ctx, viewer }) {
      ctx.body = streamOf(ctx, exportAccount(await loadUser(viewer.id), viewer.sight));
      ctx.attachment(`forum-data-${viewer.id}.json`);
    },
  }),
  route({
    method: 'DELETE',
    path: '/api/users/me',
    summary: 'Delete your account. What you wrote stays, under a placeholder name',
    access: 'member',
    async handle({ ctx, viewer }) {
      requireSession(ctx);
      await deleteAccount(viewer);
      await signOut(ctx);
    },
  }),
  route({
    method: 'GET',
    path: '/api/users',
    summary: 'Members whose username begins with `search`',
    access: 'reader',
    rateLimit: 'search',
    query: userQuerySchema,
    response: array(profileSchema).defined(),
    handle: async ({ ctx, reader, query }) => {
      const members = sendPage(ctx, await listProfiles(query));
      return members.map(
        await loadCounts(
          reader,
          members.map(({ id }) => id),
        ),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/api/users/:id',
    summary: 'A member’s public profile',
    access: 'reader',
    params: idParamsSchema,
    response: profileSchema,
    handle: async ({ reader, params }) => {
      const member = await findProfile(params.id);
      const withCounts = await loadCounts(reader, [member.id]);
      return withCounts(member);
    },
  }),
];
