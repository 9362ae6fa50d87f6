import type { Job } from '@api/background/run-jobs';
import { deliverMail } from '@api/mail/deliver';

export const mailJobs: Job[] = [{ name: 'outbox', everyMs: 5_000, run: deliverMail }];
