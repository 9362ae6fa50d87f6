import { array } from 'yup';
import { suggestedPostSchema, suggestedQuerySchema } from '@common/schemas/suggestions';
import { route, type Route } from '@api/http/route';
import { suggestQuestions } from './queries';

const USUAL_LIMIT = 5;

export const suggestionRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/posts/suggested',
    summary: 'Open questions that you could answer, best first, each with its reason',
    access: 'member',
    rateLimit: 'search',
    query: suggestedQuerySchema,
    response: array(suggestedPostSchema).defined(),
    handle: ({ viewer, query }) => suggestQuestions(viewer, query.limit ?? USUAL_LIMIT),
  }),
];
