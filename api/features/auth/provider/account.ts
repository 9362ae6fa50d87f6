import { randomInt } from 'node:crypto';
import { ACCOUNT_LIMITS } from '@common/accounts';
import { foldName, isReservedName } from '@common/names';
import { emailField } from '@common/schemas/auth';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { insertAccount } from '@api/features/members/create-account';
import { askToVerify } from '../email';
import type { Identity } from './identity';
import { SUFFIX_DIGITS, wantedUsername } from './username';

function line(claim: unknown, length: number = ACCOUNT_LIMITS.lineLength): string | null {
  return typeof claim === 'string' ? claim.trim().slice(0, length).toWellFormed() || null : null;
}

async function freeUsername(base: string): Promise<string> {
  for (let attempt = 1, name = base; ; attempt++) {
    if (!isReservedName(name) && !(await UserModel.exists({ usernameKey: foldName(name) })))
      return name;
    name = `${base}${attempt < 9 ? attempt + 1 : randomInt(10 ** SUFFIX_DIGITS)}`;
  }
}

/** Null if another account has this address. Two accounts are never merged by their address. */
async function freeEmail(claim: unknown): Promise<string | null> {
  const email = line(claim, ACCOUNT_LIMITS.emailLength + 1);
  if (!email || !emailField.isValidSync(email)) return null;
  return (await UserModel.exists({ emailKey: foldName(email) })) ? null : email;
}

/** The claims fill in a new account only. After that, the profile is the member's own. */
export function findOrCreateAccount({ providerKey, claims }: Identity): Promise<UserRecord> {
  return transaction(['provider-accounts'], async (tx) => {
    const known = await UserModel.findOne({ providerKey }).lean();
    if (known) return known;
    const email = await freeEmail(claims.email);
    const user = await insertAccount(tx, {
      providerKey,
      username: await freeUsername(wantedUsername(claims)),
      email,
      isEmailVerified: email !== null && claims.email_verified === true,
      firstName: line(claims.given_name),
      lastName: line(claims.family_name),
    });
    await askToVerify(tx, user);
    return user;
  });
}
