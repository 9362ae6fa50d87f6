import { loadReadership } from '@api/access/readership';
import { whereInSight } from '@api/access/records';
import { toSignedIn } from '@api/access/viewer';
import { NotificationModel } from '@api/db/models/notification';
import { OutboxModel, type OutboxRecord } from '@api/db/models/outbox';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';

/** How many of these notifications still exist, and are in their member's sight. */
async function countShown(userId: number | null, ids: number[]): Promise<number> {
  const user = await UserModel.findById(userId).lean();
  const sight = (await loadReadership()).sightOf(user && (await toSignedIn(user)));
  const shown = await whereInSight(sight, NotificationModel, { _id: { $in: ids } });
  return NotificationModel.countDocuments(shown);
}

/**
 * A mail can wait for hours. One that by then names a thread which its member cannot read is taken
 * back, and its other notifications are mailed anew. True if it was.
 */
export async function withdrawIfOutdated(mail: OutboxRecord): Promise<boolean> {
  const { _id, userId, notificationIds: ids = [] } = mail;
  if (ids.length === 0 || (await countShown(userId, ids)) === ids.length) return false;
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
