import { linkTokenSchema } from '@common/schemas/auth';
import { mailStatusSchema } from '@common/schemas/mail';
import { mailPreferencesSchema, userSchema } from '@common/schemas/users';
import { presentUser } from '@api/features/members/presenter';
import { loadUser } from '@api/features/members/queries';
import { route, type Route } from '@api/http/route';
import { getMailStatus } from '@api/mail/failures';
import { setMailPreferences, unsubscribe } from './preferences';

export const mailRoutes: Route[] = [
  route({
    method: 'PUT',
    path: '/api/mail/preferences',
    summary: 'Choose which notifications are mailed when they stay unread, and the digest',
    access: 'member',
    body: mailPreferencesSchema,
    response: userSchema,
    async handle({ viewer, body }) {
      await setMailPreferences(viewer.id, body);
      return presentUser(await loadUser(viewer.id));
    },
  }),
  route({
    method: 'POST',
    path: '/api/mail/unsubscribe',
    summary: 'Stop the digest, or that and all notification mail, with one click in a mail program',
    access: 'open',
    query: linkTokenSchema,
    handle: ({ query }) => unsubscribe(query.token),
  }),
  route({
    method: 'GET',
    path: '/api/mail/unsubscribe',
    summary: 'Go to the page that asks first, because mail scanners open links too',
    access: 'open',
    status: 302,
    query: linkTokenSchema,
    handle: ({ ctx, query }) =>
      ctx.redirect(`/unsubscribe?${new URLSearchParams(query).toString()}`),
  }),
  route({
    method: 'GET',
    path: '/api/admin/mail',
    summary: 'Read how much mail waits, and why if it is failing',
    access: 'site.monitor',
    response: mailStatusSchema,
    handle: getMailStatus,
  }),
];
