import { randomUUID } from 'node:crypto';
import { config } from '@api/config/config';
import { OutboxModel, type DigestContents } from '@api/db/models/outbox';
import type { Tx } from '@api/db/transaction';
import { conflict } from '@api/system/http-errors';

/** Plain text only, so nothing that a member wrote can become markup. */
export interface Mail {
  userId?: number;
  linkId?: number;
  notificationIds?: number[];
  digest?: DigestContents;
  to: string;
  subject: string;
  paragraphs: string[];
  unsubscribeUrl?: string;
}

/** One line, whatever a title holds, so that nothing in it can pass for a line of ours. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ');
}

export function requireMail(): void {
  if (!config().mail) throw conflict('This forum sends no mail. Ask one of its admins for help.');
}

/** The mail is sent if and only if the transaction commits. No request waits for the mail server. */
export async function queueMail(tx: Tx, ...mails: Mail[]): Promise<void> {
  await OutboxModel.insertMany(
    mails.map(({ paragraphs, ...mail }) => ({
      _id: randomUUID(),
      ...mail,
      text: `${paragraphs.join('\n\n')}\n`,
    })),
  );
  tx.touch('job:outbox');
}
