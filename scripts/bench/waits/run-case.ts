import { setTimeout as sleep } from 'node:timers/promises';
import { SearchTaskModel } from '@api/db/models/search-task';
import { waitUntil } from '@api/system/wait-until';
import { answersOk } from '@api/testing/services/child';
import type { Server } from '../../harness/server';
import { watchPeakMemory } from '../memory';
import { startBystander, type Reading, type Wait } from './bystander';
import type { Case } from './case';
import type { Scene } from './scene';

const PREPARE_MS = 600_000;
const ACTION_MS = 60_000;
/** Measuring goes on this long after an action, to include the events and jobs that it causes. */
const AFTERMATH_MS = 700;

export interface Setting {
  server: Server;
  scene: Scene;
  readings: Reading[];
  /** Makes some ordinary writes, so that a restarted server is as warm as one that has been running. */
  warmUp: () => Promise<unknown>;
}

/** A run that failed keeps the figures measured up to the failure. */
export interface Run {
  wait?: Wait;
  actionMs?: number;
  megabytes?: number;
  note?: string;
  failure?: string;
}

function within<T>(ms: number, work: T | Promise<T>): Promise<T> {
  const tooLate = sleep(ms, undefined, { ref: false }).then(() => {
    throw new Error(`It had not ended after ${ms / 1000} s`);
  });
  return Promise.race([work, tooLate]);
}

function describe(error: unknown): string {
  return (error instanceof Error ? error.message : String(error))
    .replace(/[\s|]+/g, ' ')
    .slice(0, 100);
}

/** What an earlier case left to the background would be counted against this one. */
async function isIndexed(): Promise<boolean> {
  return !(await SearchTaskModel.exists({ kind: { $ne: 'hide' } }));
}

async function observe(
  { server, readings }: Setting,
  action: () => Promise<unknown>,
): Promise<Run> {
  const stopReading = await startBystander(readings);
  const stopWatching = watchPeakMemory(server.pid);
  const run: Run = {};
  const start = performance.now();
  try {
    const note = await within(ACTION_MS, action());
    if (typeof note === 'string') run.note = note;
  } catch (error) {
    run.failure = describe(error);
  }
  run.actionMs = performance.now() - start;
  await sleep(AFTERMATH_MS);
  run.megabytes = stopWatching();

  const reading = stopReading();
  if (!(await answersOk(`${server.url}/api/health`))) {
    run.failure = `The server has ended or hangs. ${run.failure ?? ''}`.trim();
    // Killing the server also ends the request that the bystander is waiting on.
    await server.stop('SIGKILL');
  }
  run.wait = await reading;
  run.failure ??= run.wait.failure;
  return run;
}

/** Runs a case at one size. Whatever happens, it leaves a server running for the next. */
export async function runCase(setting: Setting, { prepare }: Case, size: number): Promise<Run> {
  const { server, scene, warmUp } = setting;
  const attempt = async (): Promise<Run> => {
    const action = await within(PREPARE_MS, prepare(scene, size));
    await waitUntil('earlier indexing to end', isIndexed, PREPARE_MS);
    // A restart empties the cache, and makes the peak of memory this action's own.
    await server.stop();
    await server.start();
    await warmUp();
    return observe(setting, action);
  };
  const run = await attempt().catch((error: unknown): Run => ({
    failure: `While preparing: ${describe(error)}`,
  }));
  if (run.failure) {
    await server.stop('SIGKILL');
    await server.start();
  }
  return run;
}
