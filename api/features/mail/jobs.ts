import type { Job } from '@api/background/run-jobs';
import { deliverMail } from '@api/mail/deliver';
import { mailDigests } from './digest/job';
import { mailUnreadNotifications } from './notifications';

export const mailJobs: Job[] = [
  { name: 'outbox', everyMs: 5_000, run: deliverMail },
  { name: 'unread-mail', everyMs: 60_000, run: mailUnreadNotifications },
  { name: 'digests', everyMs: 60_000, run: mailDigests },
];
