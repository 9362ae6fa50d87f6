import { foldName } from '@common/names';
import type { ChangeEmailInput } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { requireCurrentPassword } from '@api/features/credentials/attempts';
import { createLink, lifetimeOf, spendLink, voidLinks } from '@api/features/credentials/links';
import { banOf, refuseBarredAddress } from '@api/features/members/bans';
import { emailFields, refuseTakenName } from '@api/features/members/names';
import { loadUser } from '@api/features/members/queries';
import { queueMail, requireMail } from '@api/mail/outbox';
import { badRequest, conflict, unauthorized } from '@api/system/http-errors';

/** Does nothing where there is no mail server, or nothing to verify. */
export async function askToVerify(tx: Tx, user: UserRecord): Promise<void> {
  const { mail, forumName } = config();
  if (!mail || !user.email || user.isEmailVerified) return;
  const { id: linkId, url } = await createLink('verify', { userId: user._id, email: user.email });
  // Anyone can have this sent to any address, so it holds no word of theirs, not even the username.
  await queueMail(tx, {
    userId: user._id,
    linkId,
    to: user.email,
    subject: `Confirm your address for ${forumName}`,
    paragraphs: [
      `Open this link to confirm your address, so that ${forumName} can tell you about replies:`,
      url,
      `It works for ${lifetimeOf('verify')}. If you have no account there, ignore this mail.`,
    ],
  });
}

export function resendVerification(userId: number): Promise<void> {
  requireMail();
  return transaction([userKey(userId)], async (tx) => {
    const user = await loadUser(userId);
    if (!user.email || user.isEmailVerified) throw conflict('There is no address to confirm');
    await askToVerify(tx, user);
  });
}

export function verifyEmail(token: string): Promise<void> {
  return transaction([], async (tx) => {
    const { userId, email } = await spendLink(tx, 'verify', token);
    const user = await UserModel.findOneAndUpdate(
      { _id: userId ?? 0, email },
      { isEmailVerified: true },
    );
    if (!user)
      throw badRequest('This link is for an address that the account no longer has', 'token');
    tx.push(`member:${user._id}`, 'account:changed', {});
  });
}

export async function changeEmail(
  userId: number,
  { email, currentPassword = '' }: ChangeEmailInput,
  address: string,
): Promise<UserRecord> {
  const before = await loadUser(userId);
  if (before.passwordHash) await requireCurrentPassword(before, currentPassword, address);
  if (before.emailKey === foldName(email)) return before;
  await refuseBarredAddress(email);

  return transaction([userKey(userId)], async (tx) => {
    const user = { ...(await loadUser(userId)), email, isEmailVerified: false };
    // A reset or a ban that came while the password was checked must win.
    if (user.passwordHash !== before.passwordHash || banOf(user)) throw unauthorized();
    const change = { ...emailFields(email), isEmailVerified: false };
    await UserModel.updateOne({ _id: userId }, change).catch(refuseTakenName);
    await voidLinks(tx, userId, 'reset', 'verify');
    await askToVerify(tx, user);
    tx.push(`member:${userId}`, 'account:changed', {});
    announceList(tx, 'members');
    return user;
  });
}
