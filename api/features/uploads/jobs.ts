import type { Job } from '@api/background/run-jobs';

export const uploadJobs: Job[] = [];
