import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isAlive } from '@api/system/processes';

/** A process id may be reused after a crash, so a lease also lapses unless it is renewed. */
const LEASE_MS = 30_000;

/** Says "this process uses the database", as a file in a folder of such files. */
export class Lease {
  private readonly name = `${process.pid}-${randomUUID()}`;

  constructor(private readonly folder: string) {}

  async renew(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeFile(join(this.folder, this.name), '');
  }

  /** Gives the lease up, clears away lapsed ones, and tells whether anyone else holds one. */
  async release(): Promise<{ isLast: boolean }> {
    let isLast = true;
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      const isFresh = Date.now() - (await stat(path)).mtimeMs < LEASE_MS;
      if (name !== this.name && isFresh && isAlive(parseInt(name, 10))) isLast = false;
      else await rm(path);
    }
    return { isLast };
  }
}
