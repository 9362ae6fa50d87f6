import { array } from 'yup';
import {
  commentQuerySchema,
  commentSchema,
  createCommentSchema,
  updateCommentSchema,
} from '@common/schemas/comments';
import { deleteQuerySchema } from '@common/schemas/content';
import { idParamsSchema } from '@common/schemas/fields';
import { IDEMPOTENCY_HEADERS, idempotencyKeyOf } from '@api/http/idempotency';
import { sendPage } from '@api/http/paging';
import { route } from '@api/http/route';
import { announceTyping, createComment } from '../actions/create-comment';
import { deleteComment } from '../actions/delete-comment';
import { eraseComment } from '../actions/erase-comment';
import { setSolution } from '../actions/solution';
import { updateComment } from '../actions/update-comment';
import { getComment } from '../queries/get-comment';
import { listComments } from '../queries/list-comments';

export const commentRoutes = [
  route({
    method: 'GET',
    path: '/api/posts/:id/comments',
    summary: 'List a post’s replies, oldest first',
    access: 'reader',
    params: idParamsSchema,
    query: commentQuerySchema,
    response: array(commentSchema).defined(),
    handle: async ({ ctx, reader, params, query }) =>
      sendPage(ctx, await listComments(reader, params.id, query)),
  }),
  route({
    method: 'POST',
    path: '/api/posts/:id/comments',
    summary: 'Reply to a post',
    access: 'member',
    rateLimit: 'reply',
    headers: IDEMPOTENCY_HEADERS,
    params: idParamsSchema,
    body: createCommentSchema,
    status: 201,
    response: commentSchema,
    handle: ({ ctx, viewer, params, body }) =>
      createComment(viewer, params.id, body, idempotencyKeyOf(ctx)),
  }),
  route({
    method: 'POST',
    path: '/api/posts/:id/typing',
    summary: 'Say that you are writing a reply',
    access: 'member',
    rateLimit: 'typing',
    params: idParamsSchema,
    handle: ({ viewer, params }) => announceTyping(viewer, params.id),
  }),
  route({
    method: 'GET',
    path: '/api/comments/:id',
    summary: 'Read a reply',
    access: 'reader',
    params: idParamsSchema,
    response: commentSchema,
    handle: ({ reader, params }) => getComment(reader, params.id),
  }),
  route({
    method: 'PUT',
    path: '/api/comments/:id',
    summary: 'Edit a reply, as its author or staff',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    body: updateCommentSchema,
    response: commentSchema,
    handle: ({ viewer, params, body }) => updateComment(viewer, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/comments/:id',
    summary: 'Delete a reply, as its author or staff; `permanent` is for admins',
    access: 'member',
    params: idParamsSchema,
    query: deleteQuerySchema,
    handle: ({ viewer, params, query }) =>
      (query.permanent ? eraseComment : deleteComment)(viewer, params.id),
  }),
  route({
    method: 'POST',
    path: '/api/comments/:id/solution',
    summary: 'Mark a reply as the solution to your question',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    response: commentSchema,
    handle: ({ viewer, params }) => setSolution(viewer, params.id, true),
  }),
  route({
    method: 'DELETE',
    path: '/api/comments/:id/solution',
    summary: 'Unmark a solution',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    response: commentSchema,
    handle: ({ viewer, params }) => setSolution(viewer, params.id, false),
  }),
];
