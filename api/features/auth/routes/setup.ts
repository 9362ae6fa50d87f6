import { linkTokenSchema, setupSchema } from '@common/schemas/auth';
import { userSchema } from '@common/schemas/users';
import { signIn } from '@api/features/credentials/sessions';
import { presentUser } from '@api/features/members/presenter';
import { route, type Route } from '@api/http/route';
import { becomeFirstAdmin, createFirstAdmin } from '../first-admin';

export const setupRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/api/auth/setup',
    summary: 'Create the first admin with the link printed at start, and sign in',
    access: 'open',
    status: 201,
    body: setupSchema,
    response: userSchema,
    handle: ({ ctx, body }) => signIn(ctx, () => createFirstAdmin(body, ctx.ip)).then(presentUser),
  }),
  route({
    method: 'PUT',
    path: '/api/auth/setup',
    summary: 'Become the first admin with the link printed at start',
    access: 'member',
    body: linkTokenSchema,
    response: userSchema,
    handle: ({ viewer, body }) => becomeFirstAdmin(viewer.id, body.token).then(presentUser),
  }),
];
