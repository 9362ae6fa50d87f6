import type { Job } from './background/run-jobs';
import { mailJobs } from './features/mail/jobs';
import { moderationJobs } from './features/moderation/jobs';
import { notificationJobs } from './features/notifications/jobs';
import { postJobs } from './features/posts/jobs';
import { renewalJob } from './features/search/renewal/job';
import { searchJobs } from './features/search/tasks';
import { uploadJobs } from './features/uploads/jobs';

export const JOBS: Job[] = [
  ...mailJobs,
  ...moderationJobs,
  ...notificationJobs,
  ...postJobs,
  ...searchJobs,
  renewalJob,
  ...uploadJobs,
];
