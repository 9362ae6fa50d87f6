import { array } from 'yup';
import {
  changeEmailSchema,
  changePasswordSchema,
  forgotPasswordSchema,
  linkOwnerSchema,
  linkQuerySchema,
  linkSchema,
  linkTokenSchema,
  resetLinkSchema,
  resetPasswordSchema,
} from '@common/schemas/auth';
import { idParamsSchema, pageQuerySchema } from '@common/schemas/fields';
import { userSchema } from '@common/schemas/users';
import { describeLink } from '@api/features/credentials/links';
import { requireSession, sessionOf, signIn } from '@api/features/credentials/sessions';
import { presentUser } from '@api/features/members/presenter';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { changeEmail, resendVerification, verifyEmail } from '../email';
import { changePassword, mailResetLink, resetPassword } from '../password-changes';
import { createResetLink, listResetLinks, revokeResetLink } from '../reset-links';

export const credentialRoutes: Route[] = [
  route({
    method: 'PUT',
    path: '/api/auth/password',
    summary: 'Change your password, and end your other sessions',
    access: 'member',
    body: changePasswordSchema,
    response: userSchema,
    handle: ({ ctx, viewer, body }) =>
      changePassword(viewer.id, body, {
        address: ctx.ip,
        sessionKey: sessionOf(ctx).externalKey,
      }).then(presentUser),
  }),
  route({
    method: 'POST',
    path: '/api/auth/forgot-password',
    summary: 'Mail a link that resets the password, if the address has an account',
    access: 'open',
    rateLimit: 'mail',
    body: forgotPasswordSchema,
    handle: ({ body }) => mailResetLink(body.email),
  }),
  route({
    method: 'POST',
    path: '/api/users/:id/reset-link',
    summary: 'Make a link that resets a member’s password',
    access: 'member.manage',
    status: 201,
    params: idParamsSchema,
    response: linkSchema,
    handle({ ctx, viewer, params }) {
      requireSession(ctx);
      return createResetLink(viewer, params.id);
    },
  }),
  route({
    method: 'GET',
    path: '/api/reset-links',
    summary: 'The reset links that admins made and nobody has used, newest first',
    access: 'member.manage',
    query: pageQuerySchema,
    response: array(resetLinkSchema).defined(),
    handle: async ({ ctx, query }) => sendPage(ctx, await listResetLinks(query)),
  }),
  route({
    method: 'DELETE',
    path: '/api/reset-links/:id',
    summary: 'Revoke a reset link that an admin made',
    access: 'member.manage',
    params: idParamsSchema,
    handle: ({ viewer, params }) => revokeResetLink(viewer, params.id),
  }),
  route({
    method: 'GET',
    path: '/api/auth/link',
    summary: 'Check a set-up, reset or invitation link without spending it',
    access: 'open',
    query: linkQuerySchema,
    response: linkOwnerSchema,
    handle: ({ query }) => describeLink(query),
  }),
  route({
    method: 'POST',
    path: '/api/auth/reset-password',
    summary: 'Set a password with a reset link, end all sessions and tokens, and sign in',
    access: 'open',
    body: resetPasswordSchema,
    response: userSchema,
    handle: ({ ctx, body }) => signIn(ctx, () => resetPassword(body, ctx.ip)).then(presentUser),
  }),
  route({
    method: 'PUT',
    path: '/api/auth/email',
    summary: 'Change your e-mail address',
    access: 'member',
    rateLimit: 'mail',
    body: changeEmailSchema,
    response: userSchema,
    handle({ ctx, viewer, body }) {
      requireSession(ctx);
      return changeEmail(viewer.id, body, ctx.ip).then(presentUser);
    },
  }),
  route({
    method: 'POST',
    path: '/api/auth/verification',
    summary: 'Mail another link that confirms your address',
    access: 'member',
    rateLimit: 'mail',
    handle: ({ viewer }) => resendVerification(viewer.id),
  }),
  route({
    method: 'POST',
    path: '/api/auth/verify-email',
    summary: 'Confirm an address with the link that was mailed to it',
    access: 'open',
    body: linkTokenSchema,
    handle: ({ body }) => verifyEmail(body.token),
  }),
];
