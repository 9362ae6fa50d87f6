import type { ManagedMember } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { PurgeModel } from '@api/db/models/admin-action';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { endSessions } from '@api/features/credentials/sessions';
import { loadUser } from '@api/features/members/queries';
import { setAdminRights } from '@api/features/members/roles';
import { getMember } from '../queries/members';
import { beginPurge } from './purge';

export async function changeRights(
  admin: Viewer,
  userId: number,
  isAdmin: boolean,
): Promise<ManagedMember> {
  await transaction([`user:${userId}`], (tx) => setAdminRights(tx, userId, isAdmin, admin));
  return getMember(admin, userId);
}

export async function banMember(
  admin: Viewer,
  userId: number,
  purge = false,
): Promise<ManagedMember> {
  await transaction([`user:${userId}`], async (tx) => {
    const { isBanned } = await loadUser(userId);
    if (isBanned && !purge) return;
    // Lifting the ban later must not hand the forum back. This also spares the last admin.
    await setAdminRights(tx, userId, false, admin);
    await UserModel.updateOne({ _id: userId }, { isBanned: true });
    await endSessions(tx, userId);
    if (purge)
      await PurgeModel.updateOne({ _id: userId }, { $inc: { batches: 0 } }, { upsert: true });
    await logAdminAction(tx, admin, { action: purge ? 'member.purge' : 'member.ban', userId });
    announceList(tx, 'members');
  });
  if (purge) await beginPurge(userId);
  return getMember(admin, userId);
}

/** Also calls off a purge that is still running. What it has removed stays removed. */
export function unbanMember(admin: Viewer, userId: number): Promise<void> {
  return transaction([`user:${userId}`], async (tx) => {
    if (!(await loadUser(userId)).isBanned) return;
    await UserModel.updateOne({ _id: userId }, { isBanned: false });
    await PurgeModel.deleteOne({ _id: userId });
    await logAdminAction(tx, admin, { action: 'member.unban', userId });
    announceList(tx, 'members');
  });
}
