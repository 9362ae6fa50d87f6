import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, rmSync } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { HOUR_MS } from '@common/durations';
import { log } from '@api/system/log';
import { isAlive } from '@api/system/processes';

/** A draft is named for the machine and the process that write it. */
const DRAFT_NAME = /^setpoint-([\da-f]{8})-(\d+)-[\da-f]{8}\.part$/;
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** On a shared disk, another machine's draft counts as abandoned after this long without a write. */
const IDLE_MS = HOUR_MS;

async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const [, machine, pid] = DRAFT_NAME.exec(name) ?? [];
    if (!machine) continue;
    const path = join(folder, name);
    const isOrphan = machine === MACHINE && !isAlive(Number(pid));
    if (isOrphan || Date.now() - (await stat(path)).mtimeMs > IDLE_MS) await rm(path);
  }
}

/**
 * Lets `write` fill a temporary file (a draft), which replaces `path` once it is complete. The
 * draft of a killed process is removed by the next one that writes to the folder.
 */
export async function writeWhole<T>(
  path: string,
  write: (output: Writable) => Promise<T>,
): Promise<T> {
  const folder = dirname(path);
  await removeAbandonedDrafts(folder).catch((err: unknown) =>
    log.debug({ err, folder }, 'Old drafts were not cleared away'),
  );

  const name = `setpoint-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.part`;
  const draft = join(folder, name);
  const discard = (): void => rmSync(draft, { force: true });
  // Ctrl-C ends the process without waiting for the work.
  process.once('exit', discard);
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  try {
    await once(output, 'open');
    const result = await write(output);
    await rename(draft, path);
    return result;
  } finally {
    output.destroy();
    process.off('exit', discard);
    discard();
  }
}
