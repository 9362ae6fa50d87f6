import { likeResultSchema } from '@common/schemas/content';
import { idParamsSchema } from '@common/schemas/fields';
import { route } from '@api/http/route';
import { setCommentLike, setLike } from './actions';

const WAYS = [
  { method: 'POST', wish: 'toggle', verb: 'Toggle your like on' },
  { method: 'PUT', wish: true, verb: 'Like' },
  { method: 'DELETE', wish: false, verb: 'Take back your like on' },
] as const;

const shared = {
  access: 'member',
  rateLimit: 'like',
  params: idParamsSchema,
  response: likeResultSchema,
} as const;

export const likeRoutes = WAYS.flatMap(({ method, wish, verb }) => [
  route({
    method,
    path: '/api/posts/:id/like',
    summary: `${verb} a post`,
    ...shared,
    handle: ({ viewer, params }) => setLike(viewer, { postId: params.id, commentId: null }, wish),
  }),
  route({
    method,
    path: '/api/comments/:id/like',
    summary: `${verb} a reply`,
    ...shared,
    handle: ({ viewer, params }) => setCommentLike(viewer, params.id, wish),
  }),
]);
