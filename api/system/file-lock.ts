import lockfile from 'proper-lockfile';
import { log } from './log';

/** Runs `work` in one process at a time. The lock of a killed process lapses after ten seconds. */
export async function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await lockfile.lock(path, {
    realpath: false,
    retries: { retries: 3000, factor: 1, minTimeout: 200 },
    onCompromised: (err) => log.warn({ err, path }, 'A file lock lapsed while it was held'),
  });
  try {
    return await work();
  } finally {
    await release().catch((err: unknown) => log.debug({ err, path }, 'The lock was already gone'));
  }
}
