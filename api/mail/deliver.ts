import { once } from 'node:events';
import { Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { config, type MailConfig } from '@api/config/config';
import { OutboxModel, SENDING_ORDER, type OutboxRecord } from '@api/db/models/outbox';
import { log } from '@api/system/log';
import { describeCause } from './cause';
import { changeFailures, clearFailures, failureFields } from './failures';
import { warnOfClearPassword } from './tls';
import { withdrawIfOutdated } from './withdraw';
import { withdrawDigestIfOutdated } from './withdraw-digest';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 60_000 };
/** Longer than a send takes. After this time, another server takes over the mail of one that died. */
const LEASE_MS = 5 * 60_000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** About an hour of retries, because a misconfigured relay gives the same error as a bad address. */
const ATTEMPTS_WHEN_REFUSED = 20;

function claimNext(): Promise<OutboxRecord | null> {
  return OutboxModel.findOneAndUpdate(
    { dueAt: { $lte: new Date() } },
    { dueAt: new Date(Date.now() + LEASE_MS), $inc: { attempts: 1 } },
    { sort: SENDING_ORDER, returnDocument: 'after' },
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

/** Whether the mail server refused this one mail, as opposed to being down or refusing all. */
function isAboutTheMail(error: unknown): boolean {
  return ['RCPT TO', 'DATA'].includes((error as { command?: string }).command ?? '');
}

async function putBack(mail: OutboxRecord, error: unknown, cause: string): Promise<void> {
  const { _id, attempts } = mail;
  const { responseCode = 0 } = error as { responseCode?: number };
  const givesUp = isAboutTheMail(error) && responseCode >= 500 && attempts >= ATTEMPTS_WHEN_REFUSED;
  log.warn({ id: _id, attempts, givesUp, cause }, 'A mail was not sent');
  const dueAt = new Date(Date.now() + Math.min(1_000 * 2 ** attempts, LONGEST_PAUSE_MS));
  // Admins are not alerted to one refused mail if other mail has been sent since it failed.
  const isAlarm = !(isAboutTheMail(error) && mail.isOvertaken);
  await changeFailures(async () => {
    await (givesUp
      ? OutboxModel.deleteOne({ _id })
      : OutboxModel.updateOne(
          { _id },
          { dueAt, $inc: { failures: 1 }, ...(isAlarm && failureFields(mail, cause)) },
        ));
    return isAlarm || Boolean(mail.cause);
  });
}

/** False if the forum began to stop meanwhile. A mail server that hangs must not delay the stop. */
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

/** Sends what is due, each mail at least once but for a digest, which is never sent twice. */
export async function deliverMail(stopping: AbortSignal): Promise<void> {
  const settings = config().mail;
  if (!settings) return;
  warnOfClearPassword(settings.smtpUrl);
  // Clearing failures reads the whole outbox, so it is done once for a series of successful sends.
  let isFlowing = false;
  while (!stopping.aborted) {
    const mail = await claimNext();
    if (!mail) return;
    if ((await withdrawIfOutdated(mail)) || (await withdrawDigestIfOutdated(mail))) continue;
    try {
      // If the forum stops during a send, the mail is tried again when its lease runs out.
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
