import type { Job } from '@api/background/run-jobs';
import { deliverMail } from '@api/mail/deliver';
import { mailUnreadNotifications } from './notifications';

export const mailJobs: Job[] = [
  { name: 'outbox', everyMs: 5_000, run: deliverMail },
  { name: 'unread-mail', everyMs: 60_000, run: mailUnreadNotifications },
];
