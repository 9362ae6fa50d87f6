import { idParamsSchema } from '@common/schemas/fields';
import { markReadSchema, markSeenSchema, readMarksSchema } from '@common/schemas/posts';
import { route } from '@api/http/route';
import { markReadAt, markReadUpTo } from './actions';

export const readingRoutes = [
  route({
    method: 'PUT',
    path: '/api/posts/:id/read',
    summary: 'Say up to which reply you have read a thread',
    access: 'member',
    params: idParamsSchema,
    body: markReadSchema,
    handle: ({ viewer, params, body }) => markReadUpTo(viewer, params.id, body.position),
  }),
  route({
    method: 'POST',
    path: '/api/posts/:id/read',
    summary: 'Say which replies you have read, leaving the others unread',
    access: 'member',
    params: idParamsSchema,
    body: markSeenSchema,
    response: readMarksSchema,
    handle: ({ viewer, params, body }) => markReadAt(viewer, params.id, body.positions),
  }),
];
