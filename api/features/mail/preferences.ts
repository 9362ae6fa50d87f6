import { createHmac, timingSafeEqual } from 'node:crypto';
import { DIGEST_TOKEN_PREFIX, type DigestChoice } from '@common/digest';
import type { MailPreferences } from '@common/schemas/users';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { requireMail } from '@api/mail/outbox';
import { badRequest, conflict } from '@api/system/http-errors';
import { startOfDigest } from './digest/schedule';

function digestFields(user: UserRecord, digest: DigestChoice): Partial<UserRecord> {
  if (digest === 'off' || user.digest !== 'off') return { digest };
  requireMail();
  if (!user.isEmailVerified) throw conflict('Confirm your e-mail address to get a digest.');
  return { digest, digestedAt: startOfDigest(digest, user.digestedAt) };
}

/** What is left out stays. */
export function setMailPreferences(
  userId: number,
  { mailTypes, digest }: Partial<MailPreferences>,
): Promise<void> {
  return transaction([userKey(userId)], async (tx) => {
    const user = await UserModel.findOne({ _id: userId, isDeleted: false }).lean();
    if (!user) return;
    await UserModel.updateOne(
      { _id: userId },
      {
        ...(mailTypes && { mailTypes: [...new Set(mailTypes)] }),
        ...(digest && digestFields(user, digest)),
      },
    );
    tx.push(`member:${userId}`, 'account:changed', {});
  });
}

/** Signed and not stored, so that the link in an old mail still works. It can do nothing else. */
export function unsubscribeToken(userId: number, from: 'all' | 'digest' = 'all'): string {
  const subject = `${from === 'digest' ? DIGEST_TOKEN_PREFIX : ''}${userId}`;
  const mac = createHmac('sha256', config().sessionSecret).update(`unsubscribe ${subject}`);
  return `${subject}.${mac.digest('base64url')}`;
}

export async function unsubscribe(token: string): Promise<void> {
  const from = token.startsWith(DIGEST_TOKEN_PREFIX) ? 'digest' : 'all';
  const userId = Number.parseInt(token.replace(DIGEST_TOKEN_PREFIX, '')) || 0;
  const [given, expected] = [Buffer.from(token), Buffer.from(unsubscribeToken(userId, from))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw badRequest('This link is not valid. Sign in to change your mail settings.', 'token');
  }
  await setMailPreferences(userId, { digest: 'off', ...(from === 'all' && { mailTypes: [] }) });
}
