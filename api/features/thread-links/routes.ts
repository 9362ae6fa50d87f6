import { array } from 'yup';
import { LIMITS } from '@common/limits';
import { idParamsSchema, idsQuerySchema } from '@common/schemas/fields';
import { backlinkSchema, headingSchema } from '@common/schemas/thread-links';
import { route, type Route } from '@api/http/route';
import { listBacklinks, listHeadings } from './queries';

export const threadLinkRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/posts/headings',
    summary: 'The titles and states of those of these posts that can be read',
    access: 'reader',
    query: idsQuerySchema,
    response: array(headingSchema).defined(),
    handle: ({ reader, query }) => listHeadings(reader, query.ids.split(',').map(Number)),
  }),
  route({
    method: 'GET',
    path: '/api/posts/:id/backlinks',
    summary: `The newest ${LIMITS.backlinks} threads that link to a post or are its duplicates`,
    access: 'reader',
    params: idParamsSchema,
    response: array(backlinkSchema).defined(),
    handle: ({ reader, params }) => listBacklinks(reader, params.id),
  }),
];
