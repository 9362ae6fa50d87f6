import { idParamsSchema } from '@common/schemas/fields';
import {
  markReadSchema,
  markSeenSchema,
  postFilterSchema,
  readMarksSchema,
  unreadThreadsSchema,
} from '@common/schemas/posts';
import { route } from '@api/http/route';
import { markReadAt, markReadUpTo } from './actions';
import { countUnreadThreads, markAllRead } from './unread-threads';

export const readingRoutes = [
  route({
    method: 'GET',
    path: '/api/posts/unread/count',
    summary: 'Count the threads with replies that you have not read',
    access: 'member',
    query: postFilterSchema,
    response: unreadThreadsSchema,
    handle: ({ viewer, query }) => countUnreadThreads(viewer, query),
  }),
  route({
    method: 'PUT',
    path: '/api/posts/unread/read-all',
    summary: 'Mark those threads as read',
    access: 'member',
    query: postFilterSchema,
    handle: ({ viewer, query }) => markAllRead(viewer, query),
  }),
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
