import { ACTIVE, UserModel, type UserRecord } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { conflict } from '@api/system/http-errors';
import { loadUser } from './queries';

/** In the transaction that bans, deletes or demotes this member: refuses if no admin would be left. */
export async function requireAnotherAdmin(
  user: Pick<UserRecord, '_id' | 'isAdmin'>,
): Promise<void> {
  if (!user.isAdmin) return;
  // A write and not a read, so that of two admins who remove each other at once, one must retry.
  const { matchedCount } = await UserModel.updateOne(
    { ...ACTIVE, isAdmin: true, _id: { $ne: user._id } },
    { $inc: { lockCount: 1 } },
  );
  if (matchedCount === 0) {
    throw conflict('The last admin cannot be removed. Make another member an admin first.');
  }
}

/** `by` is the admin who does it, for the log; null on the command line and at set-up. */
export async function setAdminRights(
  tx: Tx,
  userId: number,
  isAdmin: boolean,
  by: { id: number } | null,
): Promise<void> {
  const user = await loadUser(userId);
  if (user.isAdmin === isAdmin) return;
  if (!isAdmin) await requireAnotherAdmin(user);
  else if (user.isBanned) throw conflict('A banned member cannot be made an admin');
  else if (!user.passwordHash && !user.providerKey) {
    throw conflict('Nobody can sign in to this account, so it cannot be made an admin');
  }
  await UserModel.updateOne({ _id: userId }, { isAdmin });
  tx.touch(`access:${userId}`);
  announceList(tx, 'members');
  await logAdminAction(tx, by, {
    action: isAdmin ? 'member.grant-admin' : 'member.revoke-admin',
    userId,
  });
}
