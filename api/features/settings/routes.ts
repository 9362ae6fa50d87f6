import { forumSettingsSchema, settingsInputSchema } from '@common/schemas/settings';
import { forumSettings } from '@api/access/forum-settings';
import { route, type Route } from '@api/http/route';
import { changeSettings } from './actions';

export const settingsRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/settings',
    summary: 'Read what admins have chosen for the forum',
    access: 'site.configure',
    response: forumSettingsSchema,
    handle: ({ viewer }) => forumSettings(viewer),
  }),
  route({
    method: 'PUT',
    path: '/api/settings',
    summary: 'Change settings. What is left out stays',
    access: 'site.configure',
    body: settingsInputSchema,
    response: forumSettingsSchema,
    handle: ({ viewer, body }) => changeSettings(viewer, body),
  }),
];
