import { array } from 'yup';
import { commentSchema } from '@common/schemas/comments';
import { idParamsSchema, pageQuerySchema } from '@common/schemas/fields';
import { postSchema } from '@common/schemas/posts';
import { approvalSchema, heldItemSchema, reviewItemSchema } from '@common/schemas/review';
import { sendPage } from '@api/http/paging';
import { route } from '@api/http/route';
import { approveComment } from './approve-comment';
import { approvePost } from './approve-post';
import { listOwnHeld, listReview } from './queries';

const approving = {
  method: 'POST',
  access: 'review.open',
  params: idParamsSchema,
  body: approvalSchema,
} as const;

export const reviewRoutes = [
  route({
    method: 'GET',
    path: '/api/review',
    summary: 'The held posts and replies, oldest first',
    access: 'review.open',
    query: pageQuerySchema,
    response: array(reviewItemSchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listReview(viewer, query)),
  }),
  route({
    method: 'GET',
    path: '/api/users/me/held',
    summary: 'Your posts and replies that wait for staff, oldest first',
    access: 'member',
    query: pageQuerySchema,
    response: array(heldItemSchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listOwnHeld(viewer, query)),
  }),
  route({
    ...approving,
    path: '/api/posts/:id/approve',
    summary: 'Approve a post: it is shown, and flags no longer hide it',
    response: postSchema,
    handle: ({ viewer, params, body }) => approvePost(viewer, params.id, body),
  }),
  route({
    ...approving,
    path: '/api/comments/:id/approve',
    summary: 'Approve a reply: it is shown, and flags no longer hide it',
    response: commentSchema,
    handle: ({ viewer, params, body }) => approveComment(viewer, params.id, body),
  }),
];
