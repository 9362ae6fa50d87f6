import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, open, readFile } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { waitUntil } from '@api/system/wait-until';
import { MongodFailure } from './failure';
import { adminCommand, anonymousUriOf, REPLICA_SET } from './instance';

/** By default, mongod takes half of the machine's memory. */
const CACHE_GB = Math.min(1, Math.max(0.25, totalmem() / 1024 ** 3 / 8));

export const filesDirOf = (folder: string): string => join(folder, 'files');
export const keyFileOf = (folder: string): string => join(folder, 'keyfile');

function argumentsFor(folder: string, port: number): string[] {
  return [
    `--dbpath=${filesDirOf(folder)}`,
    `--keyFile=${keyFileOf(folder)}`,
    `--port=${port}`,
    '--bind_ip=127.0.0.1',
    `--replSet=${REPLICA_SET}`,
    '--oplogSize=256',
    `--wiredTigerCacheSizeGB=${CACHE_GB.toFixed(2)}`,
    // A killed server's open transaction blocks its post until this much time has passed.
    '--setParameter=transactionLifetimeLimitSeconds=5',
    '--setParameter=diagnosticDataCollectionEnabled=false',
    '--quiet',
    '--slowms=2000',
    ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
  ];
}

/**
 * The allocator of MongoDB 8 takes over the kernel's restartable sequences unless glibc holds them,
 * and on Linux 6.19 and some later kernels mongod then crashes or refuses to start.
 */
function environment(): NodeJS.ProcessEnv {
  const tunables = [process.env.GLIBC_TUNABLES, 'glibc.pthread.rseq=1'].filter(Boolean);
  return { ...process.env, GLIBC_TUNABLES: tunables.join(':') };
}

/** The program's series, such as `8.0`, if it names one. Throws if it cannot run on this machine. */
export function seriesOf(program: string): Promise<string | undefined> {
  const options = { env: environment(), windowsHide: true, timeout: 60_000 };
  return new Promise((resolve, reject) => {
    execFile(program, ['--version'], options, (error, stdout, stderr) => {
      if (error) reject(new MongodFailure(program, error, stdout + stderr));
      else resolve(/^db version v(\d+\.\d+)/m.exec(stdout)?.[1]);
    });
  });
}

/** Starts mongod and waits until it answers. */
export async function launchMongod(program: string, folder: string, port: number): Promise<void> {
  await mkdir(filesDirOf(folder), { recursive: true });
  const logFile = join(folder, 'mongod.log');
  const output = await open(logFile, 'w');
  // Detached, so that Ctrl-C reaches the forum alone and it can finish its writes first.
  const child = spawn(program, argumentsFor(folder, port), {
    detached: true,
    env: environment(),
    windowsHide: true,
    stdio: ['ignore', output.fd, output.fd],
  });
  child.unref();
  await once(child, 'spawn').finally(() => output.close());

  await waitUntil('the database to start', async () => {
    const { exitCode: code, signalCode: signal } = child;
    if (code !== null || signal !== null) {
      throw new MongodFailure(program, { code, signal }, await readFile(logFile, 'utf8'), logFile);
    }
    return adminCommand(anonymousUriOf(port), { ping: 1 }, 250).then(Boolean, () => false);
  });
}

/** mongod writes its process id here, and empties the file as the last step of a clean stop. */
export async function mongodPid(folder: string): Promise<number> {
  return Number(await readFile(join(filesDirOf(folder), 'mongod.lock'), 'utf8').catch(() => ''));
}
