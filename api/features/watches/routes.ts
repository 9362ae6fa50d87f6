import { array, type AnyObjectSchema } from 'yup';
import { idParamsSchema, out } from '@common/schemas/fields';
import { bookmarkStateSchema, muteStateSchema } from '@common/schemas/posts';
import { watchStateSchema } from '@common/schemas/sections';
import { countedTagSchema } from '@common/schemas/tags';
import type { Viewer } from '@api/access/viewer';
import { route, type Route } from '@api/http/route';
import {
  setBookmark,
  setSectionMute,
  setSectionWatch,
  setThreadMute,
  setThreadWatch,
} from './actions';
import { listWatchedSections } from './queries';
import { listWatchedTags, setTagWatch } from './tag-watches';

/** A member's own switch on a record: `PUT` turns it on, and `DELETE` off. */
function switchRoutes(
  path: string,
  summaries: [on: string, off: string],
  response: AnyObjectSchema,
  set: (viewer: Viewer, id: number, isOn: boolean) => Promise<object>,
): Route[] {
  return summaries.map((summary, at) =>
    route({
      method: at === 0 ? 'PUT' : 'DELETE',
      path,
      summary,
      access: 'member',
      params: idParamsSchema,
      response,
      handle: ({ viewer, params }) => set(viewer, params.id, at === 0),
    }),
  );
}

export const watchRoutes = [
  ...switchRoutes(
    '/api/posts/:id/watch',
    ['Watch a thread’s replies', 'Stop watching a thread’s replies'],
    watchStateSchema,
    setThreadWatch,
  ),
  ...switchRoutes(
    '/api/sections/:id/watch',
    ['Watch a section’s new posts', 'Stop watching a section’s new posts'],
    watchStateSchema,
    setSectionWatch,
  ),
  ...switchRoutes(
    '/api/tags/:id/watch',
    ['Watch a tag’s new posts', 'Stop watching a tag’s new posts'],
    watchStateSchema,
    setTagWatch,
  ),
  ...switchRoutes(
    '/api/posts/:id/mute',
    ['Mute a thread', 'Unmute a thread'],
    muteStateSchema,
    setThreadMute,
  ),
  ...switchRoutes(
    '/api/sections/:id/mute',
    ['Mute a section and its subsections', 'Unmute a section'],
    muteStateSchema,
    setSectionMute,
  ),
  ...switchRoutes(
    '/api/posts/:id/bookmark',
    ['Bookmark a thread', 'Remove a bookmark'],
    bookmarkStateSchema,
    setBookmark,
  ),
  route({
    method: 'GET',
    path: '/api/sections/watched',
    summary: 'List the ids of the sections that you watch',
    access: 'member',
    response: array(out.number).defined(),
    handle: ({ viewer }) => listWatchedSections(viewer),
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
