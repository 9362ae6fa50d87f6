import { array } from 'yup';
import { idParamsSchema, out } from '@common/schemas/fields';
import { watchStateSchema } from '@common/schemas/sections';
import { route } from '@api/http/route';
import { setSectionWatch, setThreadWatch } from './actions';
import { listWatchedSections } from './queries';

const WAYS = [
  { method: 'PUT', isWatching: true, verb: 'Watch' },
  { method: 'DELETE', isWatching: false, verb: 'Stop watching' },
] as const;

const shared = { access: 'member', params: idParamsSchema, response: watchStateSchema } as const;

export const watchRoutes = [
  ...WAYS.flatMap(({ method, isWatching, verb }) => [
    route({
      method,
      path: '/api/posts/:id/watch',
      summary: `${verb} a thread’s replies`,
      ...shared,
      handle: ({ viewer, params }) => setThreadWatch(viewer, params.id, isWatching),
    }),
    route({
      method,
      path: '/api/sections/:id/watch',
      summary: `${verb} a section’s new posts`,
      ...shared,
      handle: ({ viewer, params }) => setSectionWatch(viewer, params.id, isWatching),
    }),
  ]),
  route({
    method: 'GET',
    path: '/api/sections/watched',
    summary: 'List the ids of the sections that you watch',
    access: 'member',
    response: array(out.number).defined(),
    handle: ({ viewer }) => listWatchedSections(viewer),
  }),
];
