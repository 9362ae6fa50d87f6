import { describeBan, PROVIDER_FAILURES } from '@common/accounts';
import { DAY_MS } from '@common/durations';
import type { Ban } from '@common/schemas/bans';
import { MailboxModel } from '@api/db/models/mailbox';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { conflict, forbidden } from '@api/system/http-errors';
import { mailboxDigest } from '@api/system/mailbox';

/** How long after someone deletes their account a ban can still bar its address. */
const KEPT_AFTER_LEAVING_MS = 30 * DAY_MS;

/** The ban that holds now, if any. */
export function banOf({ isBanned, banReason, bannedUntil }: UserRecord): Ban | null {
  if (!isBanned || (bannedUntil && bannedUntil.getTime() <= Date.now())) return null;
  return { reason: banReason, until: bannedUntil?.toISOString() ?? null };
}

/** It gives the ban's reason, so call it only for someone who has shown that the account is theirs. */
export function refuseIfBanned(user: UserRecord): void {
  const ban = banOf(user);
  if (ban) throw forbidden(describeBan(ban));
}

/** In the transaction that bans a member or deletes their account. */
export async function keepMailbox(
  { _id, email }: UserRecord,
  { isBanned }: { isBanned: boolean },
): Promise<void> {
  const expiresAt = isBanned ? null : new Date(Date.now() + KEPT_AFTER_LEAVING_MS);
  // A deleted account has no address any more, only the digest that was kept when it went.
  const digest = email && { digest: mailboxDigest(email) };
  await MailboxModel.updateOne({ _id }, { expiresAt, ...digest }, { upsert: Boolean(digest) });
}

/** Whether mail to this address would reach a banned member. */
export async function isBarred(email: string): Promise<boolean> {
  const ids = await MailboxModel.distinct('_id', { digest: mailboxDigest(email), expiresAt: null });
  if (ids.length === 0) return false;
  const notOver = [{ bannedUntil: null }, { bannedUntil: { $gt: new Date() } }];
  return (await UserModel.exists({ _id: { $in: ids }, isBanned: true, $or: notOver })) !== null;
}

export async function refuseBarredAddress(email: string): Promise<void> {
  if (await isBarred(email)) throw conflict(PROVIDER_FAILURES.barred, 'email');
}
