import type { EventName, LiveEvent } from '@common/live/events';
import { merge } from '@common/live/merge';
import { EMPTY_STATE, type ForumState } from '@common/live/state';
import { Client, ok } from '@api/testing/client';

/** Reads all that a watcher follows. Like the web client, it applies each answer as an event. */
export async function readForum(
  server: { url: string },
  cookie: string,
  postIds: number[],
): Promise<ForumState> {
  const client = new Client(server);
  const events: LiveEvent[] = [];

  async function read(name: EventName, path: string): Promise<void> {
    const answering = client.get<unknown>(path, { cookie });
    for (const payload of [await ok(answering)].flat()) events.push({ name, payload } as LiveEvent);
    const next = /<([^>]+)>; rel="next"/.exec((await answering).headers.get('link') ?? '')?.[1];
    if (!next) return;
    const { pathname, search } = new URL(next, server.url);
    await read(name, pathname + search);
  }

  await read('post:updated', '/api/posts?sortBy=newest&limit=100');
  for (const id of postIds) await read('comment:updated', `/api/posts/${id}/comments`);
  await read('notification:created', '/api/notifications?limit=100');
  await read('notification:count', '/api/notifications/count');
  await read('stats', '/api/stats');
  return events.reduce(merge, EMPTY_STATE);
}
