import type { StaffRole } from '@common/abilities';
import type { ManagedMember } from '@common/schemas/moderation';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { PurgeModel } from '@api/db/models/admin-action';
import { roleOf, UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { endSessions } from '@api/features/credentials/sessions';
import { presentAuthor } from '@api/features/members/authors';
import { loadUser } from '@api/features/members/queries';
import { grantRole, revokeRole } from '@api/features/members/roles';
import { claimImage } from '@api/features/uploads/claims';
import { getMember } from '../queries/members';
import { beginPurge } from './purge';

/** What a purge takes off a profile. The username stays, since the log and the ban name it. */
const BLANK_PROFILE = {
  firstName: null,
  lastName: null,
  title: null,
  selfAppointedTitle: null,
  location: null,
  experience: null,
  bio: null,
  expertise: null,
  profileImageUrl: null,
} satisfies Partial<UserRecord>;

export async function giveRole(
  admin: Viewer,
  userId: number,
  role: StaffRole,
): Promise<ManagedMember> {
  await transaction([`user:${userId}`], (tx) => grantRole(tx, userId, role, admin));
  return getMember(admin, userId);
}

export function takeRole(admin: Viewer, userId: number, role: StaffRole): Promise<void> {
  return transaction([`user:${userId}`], async (tx) =>
    revokeRole(tx, await loadUser(userId), role, admin),
  );
}

async function clearProfile(tx: Tx, viewer: Viewer, userId: number): Promise<void> {
  await claimImage(viewer, { kind: 'avatar', id: userId }, null);
  const user = await UserModel.findByIdAndUpdate(userId, BLANK_PROFILE, { returnDocument: 'after' })
    .orFail()
    .lean();
  tx.push('everyone', 'author:updated', presentAuthor(user));
}

/** A deleted account can be purged too, or a spammer could keep their posts by leaving. */
export async function banMember(
  viewer: Viewer,
  userId: number,
  purge = false,
): Promise<ManagedMember> {
  if (purge) requireAbility(viewer, 'member.purge');
  await transaction([`user:${userId}`], async (tx) => {
    const user = await loadUser(userId, { evenIfDeleted: true });
    const role = roleOf(user);
    requireAbility(viewer, 'member.ban', { role });
    if (user.isBanned && !purge) return;
    // Lifting the ban later must not give the role back. This also refuses to ban the last admin.
    if (role !== 'member') await revokeRole(tx, user, role, viewer);
    await UserModel.updateOne({ _id: userId }, { isBanned: true });
    await endSessions(tx, userId);
    if (purge) {
      await clearProfile(tx, viewer, userId);
      await PurgeModel.updateOne({ _id: userId }, { $inc: { batches: 0 } }, { upsert: true });
    }
    await logAdminAction(tx, viewer, { action: purge ? 'member.purge' : 'member.ban', userId });
    announceList(tx, 'members');
  });
  if (purge) await beginPurge(userId);
  return getMember(viewer, userId);
}

/** Also calls off a purge that is still running. What it has removed stays removed. */
export function unbanMember(viewer: Viewer, userId: number): Promise<void> {
  return transaction([`user:${userId}`], async (tx) => {
    const user = await loadUser(userId, { evenIfDeleted: true });
    requireAbility(viewer, 'member.ban', { role: roleOf(user) });
    if (!user.isBanned) return;
    await UserModel.updateOne({ _id: userId }, { isBanned: false });
    await PurgeModel.deleteOne({ _id: userId });
    await logAdminAction(tx, viewer, { action: 'member.unban', userId });
    announceList(tx, 'members');
  });
}
