import { isDatabaseReachable } from '@api/db/connection';
import type { Change } from '@api/db/models/event';
import { stream } from '@api/stream/stream';
import { log } from '@api/system/log';

/** Work that every server does now and then, so it must be safe to run in several at once. */
export interface Job {
  /** Marking the topic `job:{name}` as changed, with `tx.touch`, runs the job at once. */
  name: string;
  everyMs: number;
  /** Runs once more when the server stops, for work that waits in memory and would be lost. */
  runsAtStop?: boolean;
  /** Long work should end early once `stopping` is aborted. */
  run: (stopping: AbortSignal) => Promise<unknown>;
}

function schedule(job: Job, stopping: AbortSignal): () => Promise<void> {
  let isWanted = false;
  let running: Promise<void> | undefined;

  const runOnce = (): Promise<unknown> =>
    job.run(stopping).catch((err: unknown) => log.warn({ err, job: job.name }, 'A job failed'));

  async function runWhileWanted(): Promise<void> {
    while (isWanted && !stopping.aborted && isDatabaseReachable()) {
      isWanted = false;
      await runOnce();
    }
  }
  const wake = (): void => {
    isWanted = true;
    running ??= runWhileWanted().finally(() => (running = undefined));
  };
  const onChange = (change: Change): void => {
    if ('topic' in change && change.topic === `job:${job.name}`) wake();
  };

  const timer = setInterval(wake, job.everyMs);
  stream.on('change', onChange);
  wake();
  return async () => {
    clearInterval(timer);
    stream.off('change', onChange);
    await running;
    if (job.runsAtStop && isDatabaseReachable()) await runOnce();
  };
}

/** Starts the jobs, and returns the function that stops them. */
export function runJobs(jobs: Job[]): () => Promise<void> {
  const stopping = new AbortController();
  const stops = jobs.map((job) => schedule(job, stopping.signal));
  return async () => {
    stopping.abort();
    await Promise.all(stops.map((stop) => stop()));
  };
}
