import { healthSchema, siteConfigSchema } from '@common/schemas/site';
import { route } from '@api/http/route';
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
    handle: getSiteConfig,
  }),
];
