import { createHmac, timingSafeEqual } from 'node:crypto';
import type { MailType } from '@common/schemas/notifications';
import { config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { badRequest } from '@api/system/http-errors';

export function setMailTypes(userId: number, types: MailType[]): Promise<void> {
  return transaction([`user:${userId}`], async (tx) => {
    await UserModel.updateOne(
      { _id: userId, isDeleted: false },
      { mailTypes: [...new Set(types)] },
    );
    tx.push(`member:${userId}`, 'account:changed', {});
  });
}

/** Signed and not stored, so that the link in an old mail still works. It can do nothing else. */
export function unsubscribeToken(userId: number): string {
  const mac = createHmac('sha256', config().sessionSecret).update(`unsubscribe ${userId}`);
  return `${userId}.${mac.digest('base64url')}`;
}

export async function unsubscribe(token: string): Promise<void> {
  const userId = Number.parseInt(token) || 0;
  const [given, expected] = [Buffer.from(token), Buffer.from(unsubscribeToken(userId))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw badRequest('This link is not valid. Sign in to change your mail settings.', 'token');
  }
  await setMailTypes(userId, []);
}
