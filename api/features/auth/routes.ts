import type { Context } from 'koa';
import { loginSchema, registerSchema } from '@common/schemas/auth';
import { userSchema, type User } from '@common/schemas/users';
import type { UserRecord } from '@api/db/models/user';
import { presentUser } from '@api/features/users/presenter';
import { loadUser } from '@api/features/users/queries';
import { route, type Route } from '@api/http/route';
import { requireSameSite } from '@api/http/same-site';
import { checkLogin, register } from './actions';
import { requireSafeTransport, signIn, signOut } from './sessions';

async function signInAs(ctx: Context, findUser: () => Promise<UserRecord>): Promise<User> {
  requireSafeTransport(ctx);
  const user = await findUser();
  await signIn(ctx, user);
  return presentUser(user);
}

export const authRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/auth/user',
    summary: 'The signed-in member',
    access: 'member',
    response: userSchema,
    handle: async ({ viewer }) => presentUser(await loadUser(viewer.id)),
  }),
  route({
    method: 'POST',
    path: '/api/auth/register',
    summary: 'Create a password account and sign in',
    access: 'open',
    rateLimit: 'signUp',
    status: 201,
    body: registerSchema,
    response: userSchema,
    handle: ({ ctx, body }) => signInAs(ctx, () => register(body)),
  }),
  route({
    method: 'POST',
    path: '/api/auth/login',
    summary: 'Sign in with a username or e-mail address, and a password',
    access: 'open',
    body: loginSchema,
    response: userSchema,
    handle: ({ ctx, body }) => signInAs(ctx, () => checkLogin(body, ctx.ip)),
  }),
  route({
    method: 'GET',
    path: '/api/logout',
    summary: 'Sign out, and go to the first page',
    access: 'open',
    status: 302,
    async handle({ ctx }) {
      requireSameSite(ctx);
      await signOut(ctx);
      ctx.redirect('/');
    },
  }),
];
