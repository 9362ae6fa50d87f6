import { array } from 'yup';
import { deleteQuerySchema } from '@common/schemas/content';
import { idParamsSchema } from '@common/schemas/fields';
import {
  createPostSchema,
  postQuerySchema,
  postSchema,
  updatePostSchema,
} from '@common/schemas/posts';
import { findProfile } from '@api/features/members/queries';
import { IDEMPOTENCY_HEADERS, idempotencyKeyOf } from '@api/http/idempotency';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { VISITOR_HEADERS, visitorOf } from '@api/http/visitor';
import { createPost } from '../actions/create-post';
import { deletePost, restorePost } from '../actions/delete-post';
import { erasePost } from '../actions/erase-post';
import { setPostMark } from '../actions/pin-and-lock';
import { updatePost } from '../actions/update-post';
import { noteView } from '../actions/views';
import { getPost } from '../queries/get-post';
import { listPosts } from '../queries/list-posts';

const postListSchema = array(postSchema).defined();

function markRoute(method: 'PUT' | 'DELETE', mark: 'pin' | 'lock', summary: string): Route {
  return route({
    method,
    path: `/api/posts/:id/${mark}`,
    summary,
    access: 'post.moderate',
    params: idParamsSchema,
    response: postSchema,
    handle: ({ viewer, params }) => setPostMark(viewer, params.id, mark, method === 'PUT'),
  });
}

export const postRoutes = [
  route({
    method: 'GET',
    path: '/api/users/:id/posts',
    summary: 'List a member’s posts, newest first',
    access: 'reader',
    params: idParamsSchema,
    query: postQuerySchema.pick(['limit', 'offset', 'cursor']),
    response: postListSchema,
    handle: async ({ ctx, reader, params, query }) => {
      const { id: authorId } = await findProfile(params.id);
      return sendPage(ctx, await listPosts(reader, { ...query, authorId, sortBy: 'newest' }));
    },
  }),
  route({
    method: 'GET',
    path: '/api/posts/:id',
    summary: 'Read a post, and count a view',
    access: 'reader',
    headers: VISITOR_HEADERS,
    params: idParamsSchema,
    response: postSchema,
    handle: async ({ ctx, viewer, reader, params }) => {
      const post = await getPost(reader, params.id);
      if (!post.isHeld) noteView(post.id, visitorOf(ctx, viewer));
      return post;
    },
  }),
  route({
    method: 'POST',
    path: '/api/posts',
    summary: 'Create a post',
    access: 'member',
    rateLimit: 'post',
    headers: IDEMPOTENCY_HEADERS,
    body: createPostSchema,
    status: 201,
    response: postSchema,
    handle: ({ ctx, viewer, body }) => createPost(viewer, body, idempotencyKeyOf(ctx)),
  }),
  route({
    method: 'PUT',
    path: '/api/posts/:id',
    summary: 'Edit a post, as its author or staff',
    access: 'member',
    rateLimit: 'edit',
    params: idParamsSchema,
    body: updatePostSchema,
    response: postSchema,
    handle: ({ viewer, params, body }) => updatePost(viewer, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/posts/:id',
    summary: 'Delete a post, as its author or staff; `permanent` is for admins',
    access: 'member',
    params: idParamsSchema,
    query: deleteQuerySchema,
    handle: ({ viewer, params, query }) =>
      (query.permanent ? erasePost : deletePost)(viewer, params.id),
  }),
  route({
    method: 'POST',
    path: '/api/posts/:id/restore',
    summary: 'Restore a deleted post',
    access: 'post.moderate',
    params: idParamsSchema,
    response: postSchema,
    handle: ({ viewer, params }) => restorePost(viewer, params.id),
  }),
  markRoute('PUT', 'pin', 'Pin a post'),
  markRoute('DELETE', 'pin', 'Unpin a post'),
  markRoute('PUT', 'lock', 'Lock a post against replies'),
  markRoute('DELETE', 'lock', 'Unlock a post'),
];
