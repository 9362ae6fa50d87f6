import { randomInt } from 'node:crypto';
import { ACCOUNT_LIMITS, isUsername } from '@common/accounts';
import { foldName } from '@common/names';
import { emailField } from '@common/schemas/auth';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { insertAccount } from '@api/features/users/create-account';
import { isReservedName } from '@api/features/users/names';
import { askToVerify } from '../email';
import type { Identity } from './identity';

const SUFFIX_DIGITS = 5;

function line(claim: unknown, length: number = ACCOUNT_LIMITS.lineLength): string | null {
  return typeof claim === 'string' ? claim.trim().slice(0, length).toWellFormed() || null : null;
}

/** Entra ID sends an address as the username; its domain stays off the forum. */
function toUsername(claim: unknown): string {
  const [name = ''] = (line(claim) ?? '').normalize('NFC').split('@');
  const characters = name.replace(/\s+/g, '_').match(/[\p{L}\p{M}\p{Nd}._-]/gu) ?? [];
  return characters.slice(0, ACCOUNT_LIMITS.usernameLength - SUFFIX_DIGITS).join('');
}

async function freeUsername(claims: Identity['claims']): Promise<string> {
  const wanted = [claims.preferred_username, claims.name, claims.email].map(toUsername);
  const base = wanted.find((name) => isUsername(name) && !isReservedName(name)) ?? 'member';
  for (let attempt = 1, name = base; ; attempt++) {
    if (!isReservedName(name) && !(await UserModel.exists({ usernameKey: foldName(name) })))
      return name;
    name = `${base}${attempt < 9 ? attempt + 1 : randomInt(10 ** SUFFIX_DIGITS)}`;
  }
}

/** An address that another account has is left out. It never joins the two. */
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
      username: await freeUsername(claims),
      email,
      isEmailVerified: email !== null && claims.email_verified === true,
      firstName: line(claims.given_name),
      lastName: line(claims.family_name),
    });
    await askToVerify(tx, user);
    return user;
  });
}
