import type { MailStatus } from '@common/schemas/mail';
import { config } from '@api/config/config';
import { OutboxModel, type OutboxRecord } from '@api/db/models/outbox';
import { transaction } from '@api/db/transaction';
import { readBacklog } from './backlog';

// A failure is stored on the mail that failed, so every server sees it and it outlasts a restart.

const FAILING = { cause: { $ne: null } };

/** Runs `work` on the outbox and, if it returns true, tells admins that the mail status changed. */
export function changeFailures(work: () => Promise<boolean>): Promise<void> {
  return transaction(['outbox'], async (tx) => {
    if (await work()) tx.push('admin', 'admin:changed', { list: 'mail' });
  });
}

export function failureFields(mail: OutboxRecord, cause: string): Partial<OutboxRecord> {
  return { cause, failedAt: new Date(), failingSince: mail.failingSince ?? new Date() };
}

/** A mail was sent, so the mail server works: clears the failures noted on the other mails. */
export function clearFailures(sent: OutboxRecord): Promise<void> {
  return changeFailures(async () => {
    const { modifiedCount } = await OutboxModel.updateMany(FAILING, {
      $set: { isOvertaken: true },
      $unset: { cause: 1, failedAt: 1, failingSince: 1 },
    });
    return modifiedCount > 0 || Boolean(sent.cause);
  });
}

export async function getMailStatus(): Promise<MailStatus> {
  const [{ count }, [failure]] = await Promise.all([
    readBacklog(),
    OutboxModel.aggregate<{ latest: { cause: string }; since: Date }>([
      { $match: FAILING },
      {
        $group: {
          _id: null,
          // Documents compare by their first field, so this is the latest cause.
          latest: { $max: { at: '$failedAt', cause: '$cause' } },
          since: { $min: '$failingSince' },
        },
      },
    ]),
  ]);
  return {
    waiting: count,
    failure:
      failure && config().mail
        ? { cause: failure.latest.cause, since: failure.since.toISOString() }
        : null,
  };
}
