import { FOR_STAFF } from '@common/schemas/notifications';
import { NotificationModel } from '@api/db/models/notification';
import { UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';

export function findStaffIds(): Promise<number[]> {
  return UserModel.distinct('_id', {
    $or: [{ isDeleted: false, isAdmin: true }, { isModerator: true }],
  });
}

/** Takes back these members' notifications of flags and held writing; all, or those of one actor. */
export async function dropStaffNotifications(
  tx: Tx,
  userIds: number[],
  actorId?: number,
): Promise<void> {
  const filter = {
    userId: { $in: userIds },
    type: { $in: FOR_STAFF },
    ...(actorId && { actorId }),
  };
  const found = await NotificationModel.find(filter, 'userId').lean();
  await NotificationModel.deleteMany(filter);
  for (const { _id, userId } of found)
    tx.push(`member:${userId}`, 'notification:deleted', { id: _id });
  for (const userId of new Set(found.map(({ userId }) => userId))) tx.touch(`unread:${userId}`);
}
