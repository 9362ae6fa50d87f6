import type { Job } from '@api/background/run-jobs';
import { continueFanOut } from './actions/fan-out';
import { continueRetraction } from './actions/retract';

async function finishBatches(stopping: AbortSignal): Promise<void> {
  let hasMore = true;
  while (hasMore && !stopping.aborted)
    hasMore = (await continueRetraction()) || (await continueFanOut());
}

export const notificationJobs: Job[] = [
  { name: 'notifications', everyMs: 10_000, run: finishBatches },
];
