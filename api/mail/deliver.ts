import { once } from 'node:events';
import { Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { config } from '@api/config/config';
import { OutboxModel, type OutboxRecord } from '@api/db/models/outbox';
import { log } from '@api/log';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 60_000 };
/** Longer than a send takes. After it, the mail of a server that died goes to another. */
const LEASE_MS = 5 * 60_000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** About an hour. A relay that is set up wrongly refuses in the same words as an unknown address. */
const ATTEMPTS_WHEN_REFUSED = 20;

function claimNext(): Promise<OutboxRecord | null> {
  return OutboxModel.findOneAndUpdate(
    { dueAt: { $lte: new Date() } },
    { dueAt: new Date(Date.now() + LEASE_MS), $inc: { attempts: 1 } },
    { sort: { dueAt: 1 }, returnDocument: 'after' },
  ).lean();
}

function toMessage(mail: OutboxRecord, from: string): SendMailOptions {
  return {
    from,
    to: { name: '', address: mail.to },
    subject: mail.subject,
    text: mail.text,
    date: mail.createdAt,
    messageId: `<${mail._id}@${new URL(config().publicUrl).hostname}>`,
    headers: {
      // Keeps out-of-office replies away.
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribeUrl && {
        'List-Unsubscribe': `<${mail.unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}

/** Whether the mail server objects to this one mail, and so is up. */
function isAboutTheMail(error: unknown): boolean {
  return ['RCPT TO', 'DATA'].includes((error as { command?: string }).command ?? '');
}

async function putBack({ _id, attempts }: OutboxRecord, error: unknown): Promise<void> {
  const { responseCode = 0 } = error as { responseCode?: number };
  const givesUp = isAboutTheMail(error) && responseCode >= 500 && attempts >= ATTEMPTS_WHEN_REFUSED;
  log.warn({ id: _id, attempts, givesUp, cause: String(error) }, 'A mail was not sent');
  const dueAt = new Date(Date.now() + Math.min(1_000 * 2 ** attempts, LONGEST_PAUSE_MS));
  await (givesUp ? OutboxModel.deleteOne({ _id }) : OutboxModel.updateOne({ _id }, { dueAt }));
}

/** Sends what is due, each mail at least once. */
export async function deliverMail(stopping: AbortSignal): Promise<void> {
  const settings = config().mail;
  if (!settings) return;
  while (!stopping.aborted) {
    const mail = await claimNext();
    if (!mail) return;
    const done = new AbortController();
    const socket = new Socket();
    try {
      const transport = createTransport({ url: settings.smtpUrl, socket, ...TIMEOUTS });
      // A mail server that hangs must not hold up a shutdown. The lease then brings the mail back.
      const isSent = await Promise.race([
        transport.sendMail(toMessage(mail, settings.from)).then(() => true),
        once(stopping, 'abort', { signal: done.signal }).then(() => false),
      ]);
      if (isSent) await OutboxModel.deleteOne({ _id: mail._id });
    } catch (error) {
      await putBack(mail, error);
      if (!isAboutTheMail(error)) return;
    } finally {
      done.abort();
      socket.destroy();
    }
  }
}
