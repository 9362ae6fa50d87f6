import { healthSchema, logoInputSchema, logoSchema, siteConfigSchema } from '@common/schemas/site';
import { sendFile } from '@api/features/uploads/send-file';
import { route } from '@api/http/route';
import { loadLogo, removeLogo, setLogo } from './logo';
import { checkHealth, getSiteConfig } from './queries';

export const siteRoutes = [
  route({
    method: 'GET',
    path: '/api/health',
    summary: 'Check that this server can serve and push',
    access: 'open',
    response: healthSchema,
    handle: checkHealth,
  }),
  route({
    method: 'GET',
    path: '/api/config',
    summary: 'Read the public settings',
    access: 'open',
    response: siteConfigSchema,
    handle: ({ viewer }) => getSiteConfig(viewer),
  }),
  route({
    method: 'GET',
    path: '/api/logo',
    summary: 'Get the forum’s logo, also as a guest of a private forum',
    access: 'open',
    produces: 'image/webp',
    handle: async ({ viewer, ctx }) => sendFile(ctx, await loadLogo(viewer), 'thumbnails'),
  }),
  route({
    method: 'PUT',
    path: '/api/logo',
    summary: 'Make an uploaded image the logo',
    access: 'site.configure',
    body: logoInputSchema,
    response: logoSchema,
    handle: ({ viewer, body }) => setLogo(viewer, body.imageUrl),
  }),
  route({
    method: 'DELETE',
    path: '/api/logo',
    summary: 'Remove the logo',
    access: 'site.configure',
    handle: ({ viewer }) => removeLogo(viewer),
  }),
];
