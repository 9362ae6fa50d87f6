import { object } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import { postSchema } from '@common/schemas/posts';
import { duplicateSchema, originalSchema } from '@common/schemas/thread-links';
import { route, type Route } from '@api/http/route';
import { closeAsDuplicate, reopenDuplicate } from './actions';
import { findOriginal } from './queries';

export const duplicateRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/posts/:id/duplicate',
    summary: 'The original of a duplicate, with its solution',
    access: 'reader',
    params: idParamsSchema,
    response: object({ original: originalSchema.nullable() }),
    handle: async ({ reader, params }) => ({ original: await findOriginal(reader, params.id) }),
  }),
  route({
    method: 'PUT',
    path: '/api/posts/:id/duplicate',
    summary: 'Close a post as a duplicate of another, as its author or staff',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    body: duplicateSchema,
    response: postSchema,
    handle: ({ viewer, params, body }) => closeAsDuplicate(viewer, params.id, body.ofId),
  }),
  route({
    method: 'DELETE',
    path: '/api/posts/:id/duplicate',
    summary: 'Reopen a duplicate, as its author or staff',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    response: postSchema,
    handle: ({ viewer, params }) => reopenDuplicate(viewer, params.id),
  }),
];
