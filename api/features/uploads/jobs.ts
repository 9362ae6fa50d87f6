import { HOUR_MS, MINUTE_MS } from '@common/durations';
import type { Job } from '@api/background/run-jobs';
import { sweepIncoming, sweepUnclaimed } from './sweep';

export const uploadJobs: Job[] = [
  { name: 'unclaimed-uploads', everyMs: 10 * MINUTE_MS, run: sweepUnclaimed },
  { name: 'incoming-uploads', everyMs: HOUR_MS, run: sweepIncoming },
];
