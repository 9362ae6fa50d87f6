import { array } from 'yup';
import { countedTagSchema, tagQuerySchema } from '@common/schemas/tags';
import { sendPage } from '@api/http/paging';
import { route } from '@api/http/route';
import { listTags } from './queries';

export const tagRoutes = [
  route({
    method: 'GET',
    path: '/api/tags',
    summary: 'List or search the tags in use',
    access: 'reader',
    rateLimit: 'search',
    query: tagQuerySchema,
    response: array(countedTagSchema).defined(),
    handle: async ({ ctx, reader, query }) => sendPage(ctx, await listTags(reader, query)),
  }),
];
