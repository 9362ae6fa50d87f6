import type { TestProject } from 'vitest/node';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { PASSWORD, Server } from '../../harness/server';
import { buildIfStale } from '../../lib/build.js';

declare module 'vitest' {
  interface ProvidedContext {
    forumUrl: string;
  }
}

/** One forum for the run, from the production build. Tests keep apart by making their own members. */
export default async function startForum(project: TestProject): Promise<() => Promise<void>> {
  await buildIfStale();
  const cwd = await makeTempDir();
  const env = { ADMIN_USERNAME: 'site-admin', ADMIN_PASSWORD: PASSWORD, LOG_LEVEL: 'warn' };
  const server = await Server.start({ cwd, env });
  project.provide('forumUrl', server.url);
  return async () => {
    await server.stop();
    await removeDir(cwd);
  };
}
