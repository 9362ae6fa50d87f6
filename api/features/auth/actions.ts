import { foldName } from '@common/names';
import type { LoginInput, RegisterInput } from '@common/schemas/auth';
import { config } from '@api/config/config';
import type { UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { guessPassword } from '@api/features/credentials/attempts';
import { findLink, spendLink } from '@api/features/credentials/links';
import { hashPassword } from '@api/features/credentials/passwords';
import { digestOf } from '@api/features/credentials/secrets';
import { refuseBarredAddress, refuseIfBanned } from '@api/features/members/bans';
import { insertAccount } from '@api/features/members/create-account';
import { findUserByName } from '@api/features/members/queries';
import { forbidden, HttpError } from '@api/system/http-errors';
import { askToVerify } from './email';

export function requireLocalAccounts(): void {
  if (!config().localAccounts) throw forbidden('This forum has no password accounts');
}

export async function register(
  { invitation, password, ...names }: RegisterInput,
  address: string,
): Promise<UserRecord> {
  requireLocalAccounts();
  if (invitation) await findLink('invitation', invitation);
  else if (config().privateForum)
    throw forbidden('This forum is private: signing up needs an invitation');
  await refuseBarredAddress(names.email);

  // Anyone can invent usernames, so all sign-ups from an address share one place in the queue.
  const passwordHash = await hashPassword(password, { address, account: 'sign-up' });
  return transaction([], async (tx) => {
    const link = invitation ? await spendLink(tx, 'invitation', invitation) : null;
    // An admin made the invitation for this address, so it needs no confirming.
    const isEmailVerified = foldName(link?.email ?? '') === foldName(names.email);
    const user = await insertAccount(tx, {
      ...names,
      passwordHash,
      isEmailVerified,
      groupIds: link?.groupIds ?? [],
    });
    if (user.groupIds.length > 0) announceList(tx, 'groups');
    await askToVerify(tx, user);
    return user;
  });
}

export async function checkLogin(
  { username, password }: LoginInput,
  address: string,
): Promise<UserRecord> {
  requireLocalAccounts();
  const user = await findUserByName(username);
  const account = user ? String(user._id) : digestOf(foldName(username));
  const isRight = await guessPassword(account, address, password, user?.passwordHash ?? null);
  if (!user || !isRight) {
    throw new HttpError(401, 'Unauthorized', {
      errors: { password: 'The username or password is wrong' },
    });
  }
  refuseIfBanned(user);
  return user;
}
