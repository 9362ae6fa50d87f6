import { randomBytes } from 'node:crypto';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { codeOf } from './errors';
import { withFileLock } from './file-lock';

/** The secret in a file that only this user can read, generated the first time it is asked for. */
export function keptSecret(path: string): Promise<string> {
  return withFileLock(path, async () => {
    const kept = await readFile(path, 'utf8').catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return '';
      throw error;
    });
    const secret = kept.trim() || randomBytes(32).toString('hex');
    if (!kept.trim()) await writeFile(path, secret, { mode: 0o600, flush: true });
    // Copying a folder can widen the mode, and mongod refuses a key file that others can read.
    await chmod(path, 0o600);
    return secret;
  });
}
