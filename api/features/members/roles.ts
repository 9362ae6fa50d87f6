import type { Role, StaffRole } from '@common/abilities';
import { ACTIVE, roleOf, UserModel, type UserRecord } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { deleteLinks } from '@api/features/credentials/links';
import { conflict } from '@api/system/http-errors';
import { presentAuthor } from './authors';
import { loadUser } from './queries';
import { dropStaffNotifications } from './staff-notifications';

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

/** The member who does it, for the log; null on the command line and at set-up. */
type By = { id: number } | null;

async function storeRole(tx: Tx, user: UserRecord, role: Role): Promise<void> {
  const fields = { isAdmin: role === 'admin', isModerator: role === 'moderator' };
  await UserModel.updateOne({ _id: user._id }, fields);
  tx.touch(`access:${user._id}`);
  tx.push('everyone', 'author:updated', presentAuthor({ ...user, ...fields }));
  announceList(tx, 'members');
}

export async function grantRole(tx: Tx, userId: number, role: StaffRole, by: By): Promise<void> {
  const user = await loadUser(userId);
  if (roleOf(user) === role) return;
  const title = role === 'admin' ? 'an admin' : 'a moderator';
  if (user.isAdmin)
    throw conflict('An admin has a moderator’s rights already. Remove their admin rights first.');
  if (user.isBanned) throw conflict(`A banned member cannot be made ${title}`);
  if (user.importKey || (role === 'admin' && !user.passwordHash && !user.providerKey)) {
    throw conflict(`Nobody can sign in to this account, so it cannot be made ${title}`);
  }
  await storeRole(tx, user, role);
  await logAdminAction(tx, by, { action: `member.grant-${role}`, userId });
}

/** Does nothing to a member who has another role. The links that an admin made go with theirs. */
export async function revokeRole(tx: Tx, user: UserRecord, role: StaffRole, by: By): Promise<void> {
  if (roleOf(user) !== role) return;
  await requireAnotherAdmin(user);
  await storeRole(tx, user, 'member');
  await deleteLinks(tx, { makerId: user._id });
  // They name held writing, and who flagged what.
  await dropStaffNotifications(tx, [user._id]);
  await logAdminAction(tx, by, { action: `member.revoke-${role}`, userId: user._id });
}
