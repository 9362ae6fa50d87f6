import type { Job } from '@api/background/run-jobs';
import { liftEndedBans } from './actions/bans';
import { continuePurges, PURGE_JOB } from './actions/purge';

export const moderationJobs: Job[] = [
  { name: PURGE_JOB, everyMs: 30_000, run: continuePurges },
  { name: 'ended-bans', everyMs: 5_000, run: liftEndedBans },
];
