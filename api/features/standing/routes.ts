import { array } from 'yup';
import { idParamsSchema, idsQuerySchema } from '@common/schemas/fields';
import {
  memberCommentQuerySchema,
  memberCommentSchema,
  solutionsCountSchema,
  solvedTagSchema,
  solverQuerySchema,
  solverSchema,
} from '@common/schemas/standing';
import { findProfile } from '@api/features/members/queries';
import { sendPage } from '@api/http/paging';
import { route, type Route } from '@api/http/route';
import { countSolutions } from './counts';
import { listMemberComments } from './member-comments';
import { listSolvedTags, listSolvers, MOST_SOLVED_TAGS } from './rankings';

export const standingRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/users/:id/comments',
    summary: 'List a member’s replies, newest first; with `accepted`, their solutions',
    access: 'reader',
    params: idParamsSchema,
    query: memberCommentQuerySchema,
    response: array(memberCommentSchema).defined(),
    handle: async ({ ctx, reader, params, query }) => {
      const { id } = await findProfile(params.id);
      return sendPage(ctx, await listMemberComments(reader, id, query));
    },
  }),
  route({
    method: 'GET',
    path: '/api/users/:id/solved-tags',
    summary: `The ${MOST_SOLVED_TAGS} tags that a member has solved most`,
    access: 'reader',
    params: idParamsSchema,
    response: array(solvedTagSchema).defined(),
    handle: async ({ reader, params }) => listSolvedTags(reader, (await findProfile(params.id)).id),
  }),
  route({
    method: 'GET',
    path: '/api/solvers',
    summary: 'The members who have solved most, ever or this month',
    access: 'reader',
    query: solverQuerySchema,
    response: array(solverSchema).defined(),
    handle: ({ reader, query }) => listSolvers(reader, query),
  }),
  route({
    method: 'GET',
    path: '/api/solvers/counts',
    summary: 'How many solutions these members have in public sections',
    access: 'reader',
    query: idsQuerySchema,
    response: array(solutionsCountSchema).defined(),
    handle: ({ reader, query }) => countSolutions(reader, query.ids.split(',').map(Number)),
  }),
];
