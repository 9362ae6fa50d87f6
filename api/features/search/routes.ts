import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import { postQuerySchema, postSchema } from '@common/schemas/posts';
import { MOST_SIMILAR, similarQuerySchema } from '@common/schemas/search';
import { cachedPosts } from '@api/access/posts';
import { listPosts } from '@api/features/threads/queries/list-posts';
import { previewsOf } from '@api/features/threads/queries/previews';
import { sendPage } from '@api/http/paging';
import { spendAllowance } from '@api/http/rate-limits';
import { route, type Route } from '@api/http/route';
import { searchPage } from './search-page';
import { findRelated, findSimilar } from './similar';

export const searchRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/posts',
    summary: 'List or search posts',
    access: 'reader',
    query: postQuerySchema,
    response: array(postSchema).defined(),
    async handle({ ctx, viewer, reader, query }) {
      const { search } = query;
      if (search) await spendAllowance('search', viewer, ctx.ip);
      return sendPage(
        ctx,
        await (search?.trim() ? searchPage(reader, search, query) : listPosts(reader, query)),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/api/posts/similar',
    summary: 'Posts that are like a title, best first',
    access: 'reader',
    rateLimit: 'search',
    query: similarQuerySchema,
    response: array(postSchema).defined(),
    handle: async ({ reader, query: { title = '', limit = MOST_SIMILAR } }) =>
      previewsOf(reader, await findSimilar(reader, title, limit)),
  }),
  route({
    method: 'GET',
    path: '/api/posts/:id/related',
    summary: 'Up to five other posts on the same subject, best first',
    access: 'reader',
    rateLimit: 'search',
    params: idParamsSchema,
    response: array(postSchema).defined(),
    handle: async ({ reader, params }) =>
      previewsOf(reader, await cachedPosts(reader, await findRelated(reader, params.id))),
  }),
];
