import { loadReadership } from '@api/access/readership';
import { whereInSight } from '@api/access/records';
import { toSignedIn } from '@api/access/viewer';
import { NotificationModel } from '@api/db/models/notification';
import { OutboxModel, type OutboxRecord } from '@api/db/models/outbox';
import { transaction } from '@api/db/transaction';
import { findRecipient, wantedByMail } from './wanted';

async function isCurrent({ userId, to }: OutboxRecord, ids: number[]): Promise<boolean> {
  const user = await findRecipient(userId);
  if (user?.email !== to) return false;
  const sight = (await loadReadership()).sightOf(await toSignedIn(user));
  const shown = await whereInSight(sight, NotificationModel, { _id: { $in: ids } });
  const wanted = await wantedByMail(user, await NotificationModel.find(shown).lean());
  return wanted.length === ids.length;
}

/**
 * A mail can wait for hours. One that by then is for a former address, or names what its member
 * cannot read or no longer wants, is taken back, and the rest is mailed anew. True if it was.
 */
export async function withdrawIfOutdated(mail: OutboxRecord): Promise<boolean> {
  const { _id, notificationIds: ids = [] } = mail;
  if (ids.length === 0 || (await isCurrent(mail, ids))) return false;
  await transaction(['outbox'], async (tx) => {
    await OutboxModel.deleteOne({ _id });
    await NotificationModel.updateMany(
      { _id: { $in: ids }, isRead: false },
      { mailAt: new Date() },
    );
    tx.push('admin', 'admin:changed', { list: 'mail' });
  });
  return true;
}
