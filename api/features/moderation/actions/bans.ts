import { isDeepStrictEqual } from 'node:util';
import type { Ban, BanInput } from '@common/schemas/bans';
import type { ManagedMember } from '@common/schemas/moderation';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { userKey } from '@api/db/keys';
import { PurgeModel } from '@api/db/models/admin-action';
import { MailboxModel } from '@api/db/models/mailbox';
import { roleOf, UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { endSessions } from '@api/features/credentials/sessions';
import { presentAuthor } from '@api/features/members/authors';
import { banOf, keepMailbox } from '@api/features/members/bans';
import { loadUser } from '@api/features/members/queries';
import { revokeRole } from '@api/features/members/roles';
import { isSuspect } from '@api/features/newcomers/standing';
import { claimImage } from '@api/features/uploads/claims';
import { badRequest } from '@api/system/http-errors';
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

async function clearProfile(tx: Tx, viewer: Viewer, userId: number): Promise<void> {
  await claimImage(viewer, { kind: 'avatar', id: userId }, null);
  const user = await UserModel.findByIdAndUpdate(userId, BLANK_PROFILE, { returnDocument: 'after' })
    .orFail()
    .lean();
  tx.push('everyone', 'author:updated', presentAuthor(user));
}

/** What the input leaves out stays as the running ban has it. */
function banAfter(running: Ban | null, input: BanInput): Ban {
  const { reason = running?.reason, until = running?.until } = input;
  return { reason: reason?.trim() || null, until: until ? new Date(until).toISOString() : null };
}

async function storeBan(tx: Tx, user: UserRecord, ban: Ban): Promise<void> {
  const { _id } = user;
  await UserModel.updateOne(
    { _id },
    { isBanned: true, banReason: ban.reason, bannedUntil: ban.until },
  );
  await keepMailbox(user, { isBanned: true });
  announceList(tx, 'members');
  tx.touch('solvers');
}

/** A deleted account can be purged too, or a spammer could keep their posts by leaving. */
export async function banMember(
  viewer: Viewer,
  userId: number,
  input: BanInput,
): Promise<ManagedMember> {
  const { purge = false, until } = input;
  if (purge) requireAbility(viewer, 'member.purgeSuspect', { isSuspect: await isSuspect(userId) });
  if (until && Date.parse(until) <= Date.now())
    throw badRequest('The end of a ban must be in the future', 'until');

  await transaction([userKey(userId)], async (tx) => {
    const user = await loadUser(userId, { evenIfDeleted: true });
    const role = roleOf(user);
    requireAbility(viewer, 'member.ban', { role });
    const running = banOf(user);
    const ban = banAfter(running, input);
    if (!purge && isDeepStrictEqual(ban, running)) return;
    // First, because what follows closes the member's sockets.
    tx.push(`member:${userId}`, 'account:banned', ban);
    // Lifting the ban later must not give the role back. This also refuses to ban the last admin.
    if (role !== 'member') await revokeRole(tx, user, role, viewer);
    await storeBan(tx, user, ban);
    await endSessions(tx, userId);
    if (purge) {
      await clearProfile(tx, viewer, userId);
      await PurgeModel.updateOne({ _id: userId }, { $inc: { batches: 0 } }, { upsert: true });
    }
    const plainAction = running ? 'member.change-ban' : 'member.ban';
    await logAdminAction(tx, viewer, {
      action: purge ? 'member.purge' : plainAction,
      userId,
      subject: ban.reason ?? undefined,
    });
  });
  if (purge) await beginPurge(userId);
  return getMember(viewer, userId);
}

/** Also calls off a purge that is still running. What it has removed stays removed. */
async function lift(tx: Tx, _id: number): Promise<void> {
  await UserModel.updateOne({ _id }, { isBanned: false, banReason: null, bannedUntil: null });
  await MailboxModel.deleteOne({ _id });
  await PurgeModel.deleteOne({ _id });
  announceList(tx, 'members');
  tx.touch('solvers');
}

export function unbanMember(viewer: Viewer, userId: number): Promise<void> {
  return transaction([userKey(userId)], async (tx) => {
    const user = await loadUser(userId, { evenIfDeleted: true });
    requireAbility(viewer, 'member.ban', { role: roleOf(user) });
    if (!user.isBanned) return;
    await lift(tx, userId);
    await logAdminAction(tx, viewer, { action: 'member.unban', userId });
  });
}

/** Brings the records and staff's lists up to date. Signing in does not wait for it. */
export async function liftEndedBans(stopping: AbortSignal): Promise<void> {
  const ended = { bannedUntil: { $lte: new Date() } };
  for (const userId of await UserModel.distinct('_id', ended)) {
    if (stopping.aborted) return;
    await transaction([userKey(userId)], async (tx) => {
      // Staff may have banned them again, or another server may have come first.
      if (!(await UserModel.exists({ _id: userId, ...ended }))) return;
      await lift(tx, userId);
      await logAdminAction(tx, null, { action: 'member.ban-ended', userId });
    });
  }
}
