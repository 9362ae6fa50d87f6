import {
  sitePageInputSchema,
  sitePageParamsSchema,
  sitePageSchema,
  sitePageVersionSchema,
} from '@common/schemas/pages';
import { keyParamsSchema } from '@common/schemas/uploads';
import { sendFile } from '@api/features/uploads/send-file';
import { route, type Route } from '@api/http/route';
import { removePage, writePage } from './actions';
import { findOpenImage, getPage } from './queries';

export const pageRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/pages/:name',
    summary: 'Read an admin’s text for a page. A private forum shows guests only terms and privacy',
    access: 'open',
    params: sitePageParamsSchema,
    response: sitePageSchema,
    handle: ({ viewer, params }) => getPage(viewer, params.name),
  }),
  route({
    method: 'GET',
    path: '/api/pages/objects/:key',
    summary: 'Get an image in the terms or the privacy page, also as a guest of a private forum',
    access: 'open',
    params: keyParamsSchema,
    produces: 'application/octet-stream',
    handle: async ({ params, ctx }) => sendFile(ctx, await findOpenImage(params.key), 'files'),
  }),
  route({
    method: 'PUT',
    path: '/api/pages/:name',
    summary: 'Write a page',
    access: 'site.configure',
    params: sitePageParamsSchema,
    body: sitePageInputSchema,
    response: sitePageSchema,
    handle: ({ viewer, params, body }) => writePage(viewer, params.name, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/pages/:name',
    summary: 'Remove a page’s text. About and Contact return to their built-in ones',
    access: 'site.configure',
    params: sitePageParamsSchema,
    query: sitePageVersionSchema,
    handle: ({ viewer, params, query }) => removePage(viewer, params.name, query.baseEditedAt),
  }),
];
