import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@common/limits';
import { SearchTaskModel } from '@api/db/models/search-task';
import { ok, type Client } from '@api/testing/client';
import { createPost, SECTION } from '@api/testing/content';
import { figure } from '../../report';
import { timed } from '../../timing';
import type { Case, Cases } from '../case';
import type { Thread } from '../scene';

type Change = (admin: Client, thread: Thread) => Promise<unknown>;

function onLog(what: string, change: Change): Case {
  return {
    what,
    size: LIMITS.bodyLength,
    unit: 'characters',
    async prepare(scene, length) {
      const [admin, thread] = [await scene.member(true), await scene.newThread('log', 0, length)];
      return () => change(admin, thread);
    },
  };
}

function onThreadOfLogs(what: string, change: Change): Case {
  return {
    what,
    size: 10,
    unit: 'long replies',
    async prepare(scene, replies) {
      const [admin, thread] = [await scene.member(true), await scene.newThread('log', replies)];
      return () => change(admin, thread);
    },
  };
}

export const ADMINISTERING: Cases = {
  pin: onLog('A log pinned and unpinned', async (admin, { id }) => {
    await ok(admin.put(`/api/posts/${id}/pin`));
    await ok(admin.delete(`/api/posts/${id}/pin`));
  }),
  move: onThreadOfLogs('A thread of logs moved', (admin, { id }) =>
    ok(admin.put(`/api/posts/${id}`, { sectionId: SECTION.scripting })),
  ),
  restore: onThreadOfLogs(
    'A thread of logs deleted, restored and erased',
    async (admin, { id }) => {
      const ms = await timed(async () => {
        await ok(admin.delete(`/api/posts/${id}`));
        await ok(admin.post(`/api/posts/${id}/restore`));
        await ok(admin.delete(`/api/posts/${id}?permanent=true`));
      });
      // The background indexing that the requests cause is measured too.
      while (await SearchTaskModel.exists({ postId: id })) await sleep(100);
      return `the requests took ${figure(ms, 'ms')}`;
    },
  ),
  purge: onThreadOfLogs('The author of logs banned and purged', (admin, { author }) =>
    ok(admin.put(`/api/users/${author.user.id}/ban`, { purge: true })),
  ),
  section: {
    what: 'A section of logs deleted',
    size: 30,
    unit: 'long logs',
    async prepare(scene, count) {
      const [admin, other] = [await scene.member(true), await scene.member()];
      const { sectionId } = await scene.newLogs(count);
      return async () => {
        const [, ms] = await Promise.all([
          ok(admin.delete(`/api/sections/${sectionId}?moveTo=${SECTION.scripting}`)),
          sleep(20).then(() => timed(() => createPost(other))),
        ]);
        return `another’s post took ${figure(ms, 'ms')}`;
      };
    },
  },
};
