import type { Job } from '@api/background/run-jobs';
import { sweepIncoming, sweepUnclaimed } from './sweep';

const MINUTE_MS = 60_000;

export const uploadJobs: Job[] = [
  { name: 'unclaimed-uploads', everyMs: 10 * MINUTE_MS, run: sweepUnclaimed },
  { name: 'incoming-uploads', everyMs: 60 * MINUTE_MS, run: sweepIncoming },
];
