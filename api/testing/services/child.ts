import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findInConda, findOnPath } from '@api/system/programs';
import { waitUntil } from '@api/system/wait-until';

const KEPT_OUTPUT_CHARACTERS = 200_000;

export interface Child {
  pid: number | undefined;
  /** The end of what it has printed, on either stream. */
  output: () => string;
  exitCode: Promise<number | null>;
  signal: (signal: NodeJS.Signals) => void;
  /** Sends the signal and waits for the process to end. */
  stop: (signal?: NodeJS.Signals) => Promise<void>;
  /** Waits for a condition. If the process ends first this fails; if this fails the process ends. */
  until: (isReady: () => boolean | Promise<boolean>) => Promise<void>;
}

const running = new Set<Child>();
process.on('exit', () => running.forEach((child) => child.signal('SIGKILL')));

export function startChild(program: string, args: string[], options?: SpawnOptions): Child {
  const spawned = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [spawned.stdout, spawned.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_CHARACTERS);
    });
  }

  const child: Child = {
    pid: spawned.pid,
    output: () => output,
    exitCode: once(spawned, 'close')
      .then(() => spawned.exitCode)
      .finally(() => running.delete(child)),
    signal: (signal) => spawned.kill(signal),
    async stop(signal = 'SIGTERM') {
      spawned.kill(signal);
      await child.exitCode;
    },
    until: (isReady) =>
      waitUntil(`${program} to be ready`, () => {
        if (!running.has(child)) throw new Error(`${program} ended early:\n${output.slice(-4000)}`);
        return isReady();
      }).catch(async (error: unknown) => {
        await child.stop('SIGKILL');
        throw error;
      }),
  };
  running.add(child);
  return child;
}

/** A program that tests need: from PATH, or else from its conda-forge package. */
export async function findService(program: string, condaPackage = program): Promise<string> {
  const path = findOnPath(program) ?? (await findInConda(program, condaPackage));
  if (path) return path;
  throw new Error(`These tests need ${program}. Put it on PATH, or install micromamba.`);
}

export async function answersOk(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** Its name has a space, as many people's folders do. */
export function makeTempDir(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'setpoint test-'));
}

export function removeDir(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
