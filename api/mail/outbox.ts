import { randomUUID } from 'node:crypto';
import { config } from '@api/config/config';
import { OutboxModel } from '@api/db/models/outbox';
import type { Tx } from '@api/db/transaction';
import { conflict } from '@api/system/http-errors';

/** Plain text only, so nothing that a member wrote can become markup. */
export interface Mail {
  userId?: number;
  linkId?: number;
  notificationIds?: number[];
  to: string;
  subject: string;
  paragraphs: string[];
  unsubscribeUrl?: string;
}

export function requireMail(): void {
  if (!config().mail) throw conflict('This forum sends no mail. Ask one of its admins for help.');
}

/** The mail is sent if and only if the transaction commits. No request waits for the mail server. */
export async function queueMail(tx: Tx, { paragraphs, ...mail }: Mail): Promise<void> {
  await OutboxModel.create({ _id: randomUUID(), ...mail, text: `${paragraphs.join('\n\n')}\n` });
  tx.touch('job:outbox');
}
