import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withFileLock } from '@api/system/file-lock';
import { log } from '@api/system/log';
import { isAlive } from '@api/system/processes';
import { uriOf } from './instance';
import { Lease } from './leases';
import { ensureMongod, stopMongod } from './lifecycle';
import { filesDirOf, mongodPid } from './mongod';

const WATCH_INTERVAL_MS = 2000;

export interface EmbeddedDatabase {
  uri: string;
  release: () => Promise<void>;
}

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(join(filesDirOf(join(dataDir, 'database')), 'WiredTiger'));
}

/**
 * Joins the database in `dataDir`. The first process to need it starts it and the last to leave
 * stops it, so a forum and any number of commands may come and go in any order.
 */
export async function joinEmbeddedDatabase(
  dataDir: string,
  mongodPath = process.env.MONGOD_PATH,
): Promise<EmbeddedDatabase> {
  await mkdir(join(dataDir, 'database'), { recursive: true, mode: 0o700 });
  const folder = await realpath(join(dataDir, 'database'));
  const exclusively = <T>(work: () => Promise<T>): Promise<T> =>
    withFileLock(join(folder, 'start'), work);
  const lease = new Lease(join(folder, 'users'));

  const instance = await exclusively(async () => {
    const running = await ensureMongod(folder, mongodPath);
    await lease.renew();
    return running;
  });

  async function keepRunning(): Promise<void> {
    await lease.renew();
    if (isAlive(await mongodPid(folder))) return;
    log.error('The embedded database stopped; starting it again');
    const { port } = await exclusively(() => ensureMongod(folder, mongodPath));
    if (port !== instance.port) log.error('Its port was taken meanwhile; restart the forum');
  }

  const released = new AbortController();
  const watching = (async () => {
    while (await sleep(WATCH_INTERVAL_MS, true, released).catch(() => false)) {
      await keepRunning().catch((err: unknown) =>
        log.error({ err }, 'The database is not running'),
      );
    }
  })();

  return {
    uri: uriOf(instance),
    async release() {
      released.abort();
      await watching;
      await exclusively(async () => {
        const { isLast } = await lease.release();
        if (isLast) await stopMongod(folder, await ensureMongod(folder, mongodPath));
      });
    },
  };
}
