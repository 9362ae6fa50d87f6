import { safeReturnTo } from '@common/return-to';
import {
  callbackSchema,
  loginSchema,
  providerQuerySchema,
  registerSchema,
  returnToSchema,
} from '@common/schemas/auth';
import { banSchema } from '@common/schemas/bans';
import { userSchema } from '@common/schemas/users';
import { config } from '@api/config/config';
import { signIn, signOut } from '@api/features/credentials/sessions';
import { presentUser } from '@api/features/members/presenter';
import { loadUser } from '@api/features/members/queries';
import { route, type Route } from '@api/http/route';
import { requireSameSite } from '@api/http/same-site';
import { checkLogin, register } from '../actions';
import { banOnReturn, leaveForProvider, returnFromProvider, signInPage } from '../provider/flow';

export const signInRoutes: Route[] = [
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
    handle: ({ ctx, body }) => signIn(ctx, () => register(body, ctx.ip)).then(presentUser),
  }),
  route({
    method: 'POST',
    path: '/api/auth/login',
    summary: 'Sign in with a username or e-mail address, a password and, if needed, a code',
    access: 'open',
    body: loginSchema,
    response: userSchema,
    handle: ({ ctx, body }) => signIn(ctx, () => checkLogin(body, ctx.ip)).then(presentUser),
  }),
  route({
    method: 'GET',
    path: '/api/login',
    summary: 'Go to the provider if it is the only way in, else to the sign-in page',
    access: 'open',
    status: 302,
    query: returnToSchema,
    async handle({ ctx, viewer, query }) {
      const returnTo = safeReturnTo(query.returnTo);
      const { oidc, localAccounts } = config();
      if (viewer) ctx.redirect(returnTo);
      else if (oidc && !localAccounts) ctx.redirect(await leaveForProvider(ctx, returnTo));
      else ctx.redirect(signInPage(returnTo));
    },
  }),
  route({
    method: 'GET',
    path: '/api/login/provider',
    summary: 'Go to the sign-in provider',
    access: 'open',
    status: 302,
    query: providerQuerySchema,
    async handle({ ctx, viewer, query }) {
      const returnTo = safeReturnTo(query.returnTo);
      // A link on another site must not give consent in someone's name.
      if (query.acceptsTerms) requireSameSite(ctx);
      ctx.redirect(viewer ? returnTo : await leaveForProvider(ctx, returnTo, query));
    },
  }),
  route({
    method: 'GET',
    path: '/api/callback',
    summary: 'Where the sign-in provider sends people back to',
    access: 'open',
    status: 302,
    query: callbackSchema,
    handle: async ({ ctx, query }) => ctx.redirect(await returnFromProvider(ctx, query)),
  }),
  route({
    method: 'GET',
    path: '/api/auth/ban',
    summary: 'The ban that has just kept this browser from signing in through the provider',
    access: 'open',
    response: banSchema,
    handle: ({ ctx }) => banOnReturn(ctx),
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
      // A private forum's first page leads to the provider, which would sign them straight back in.
      ctx.redirect(config().privateForum ? '/sign-in' : '/');
    },
  }),
];
