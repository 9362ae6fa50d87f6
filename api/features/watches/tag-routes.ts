import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import { watchStateSchema } from '@common/schemas/sections';
import { countedTagSchema } from '@common/schemas/tags';
import { route } from '@api/http/route';
import { listWatchedTags, setTagWatch } from './tag-watches';

const shared = {
  path: '/api/tags/:id/watch',
  access: 'member',
  params: idParamsSchema,
  response: watchStateSchema,
} as const;

export const tagWatchRoutes = [
  route({
    method: 'PUT',
    summary: 'Watch a tag’s new posts',
    ...shared,
    handle: ({ viewer, params }) => setTagWatch(viewer, params.id, true),
  }),
  route({
    method: 'DELETE',
    summary: 'Stop watching a tag’s new posts',
    ...shared,
    handle: ({ viewer, params }) => setTagWatch(viewer, params.id, false),
  }),
  route({
    method: 'GET',
    path: '/api/tags/watched',
    summary: 'List the tags that you watch',
    access: 'member',
    response: array(countedTagSchema).defined(),
    handle: ({ viewer }) => listWatchedTags(viewer),
  }),
];
