import { once } from 'node:events';
import { Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { config, type MailConfig } from '@api/config/config';
import { OutboxModel, type OutboxRecord } from '@api/db/models/outbox';
import { log } from '@api/system/log';
import { describeCause } from './cause';
import { changeFailures, clearFailures, failureFields } from './failures';
import { warnOfClearPassword } from './tls';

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

async function putBack(mail: OutboxRecord, error: unknown, cause: string): Promise<void> {
  const { _id, attempts } = mail;
  const { responseCode = 0 } = error as { responseCode?: number };
  const givesUp = isAboutTheMail(error) && responseCode >= 500 && attempts >= ATTEMPTS_WHEN_REFUSED;
  log.warn({ id: _id, attempts, givesUp, cause }, 'A mail was not sent');
  const dueAt = new Date(Date.now() + Math.min(1_000 * 2 ** attempts, LONGEST_PAUSE_MS));
  // One bad address is no alarm once other mail has gone past it.
  const isAlarm = !(isAboutTheMail(error) && mail.isOvertaken);
  await changeFailures(async () => {
    await (givesUp
      ? OutboxModel.deleteOne({ _id })
      : OutboxModel.updateOne({ _id }, { dueAt, ...(isAlarm && failureFields(mail, cause)) }));
    return isAlarm || Boolean(mail.cause);
  });
}

/** False if the forum is stopping, which a mail server that hangs must not hold up. */
async function send(
  mail: OutboxRecord,
  settings: MailConfig,
  stopping: AbortSignal,
): Promise<boolean> {
  const done = new AbortController();
  const socket = new Socket();
  try {
    const transport = createTransport({ url: settings.smtpUrl, socket, ...TIMEOUTS });
    return await Promise.race([
      transport.sendMail(toMessage(mail, settings.from)).then(() => true),
      once(stopping, 'abort', { signal: done.signal }).then(() => false),
    ]);
  } finally {
    done.abort();
    socket.destroy();
  }
}

/** Sends what is due, each mail at least once. */
export async function deliverMail(stopping: AbortSignal): Promise<void> {
  const settings = config().mail;
  if (!settings) return;
  warnOfClearPassword(settings.smtpUrl);
  // Clearing failures reads the whole outbox, so a row of successes does it once.
  let isFlowing = false;
  while (!stopping.aborted) {
    const mail = await claimNext();
    if (!mail) return;
    try {
      // After a stop, the lease brings the mail back.
      if (!(await send(mail, settings, stopping))) return;
    } catch (error) {
      await putBack(mail, error, describeCause(error, settings.smtpUrl));
      if (!isAboutTheMail(error)) return;
      isFlowing = false;
      continue;
    }
    await OutboxModel.deleteOne({ _id: mail._id });
    if (!isFlowing || mail.cause) await clearFailures(mail);
    isFlowing = true;
  }
}
