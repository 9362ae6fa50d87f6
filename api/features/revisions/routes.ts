import { array } from 'yup';
import { deleteQuerySchema } from '@common/schemas/content';
import { idParamsSchema } from '@common/schemas/fields';
import {
  revisionParamsSchema,
  revisionQuerySchema,
  revisionSchema,
  type WritingRef,
} from '@common/schemas/revisions';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { eraseRevision, hideRevision } from './actions/hide';
import { listRevisions } from './queries';

function routesOf(kind: WritingRef['kind'], noun: string): Route[] {
  return [
    route({
      method: 'GET',
      path: `/api/${kind}s/:id/revisions`,
      summary: `List every version of a ${noun}, oldest first`,
      access: 'member',
      params: idParamsSchema,
      query: revisionQuerySchema,
      response: array(revisionSchema).defined(),
      handle: async ({ ctx, viewer, params: { id }, query }) =>
        sendPage(ctx, await listRevisions(viewer, { kind, id }, query)),
    }),
    route({
      method: 'DELETE',
      path: `/api/${kind}s/:id/revisions/:number`,
      summary: `Hide an earlier version of a ${noun} from all but staff; \`permanent\` is for admins`,
      access: 'member',
      rateLimit: 'edit',
      params: revisionParamsSchema,
      query: deleteQuerySchema,
      handle: ({ viewer, params: { id, number }, query }) =>
        (query.permanent ? eraseRevision : hideRevision)(viewer, { kind, id }, number),
    }),
  ];
}

export const revisionRoutes = [...routesOf('post', 'post'), ...routesOf('comment', 'reply')];
