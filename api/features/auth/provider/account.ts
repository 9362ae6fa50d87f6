import { randomInt } from 'node:crypto';
import { ACCOUNT_LIMITS } from '@common/accounts';
import { cutText } from '@common/cut-text';
import { foldName, isReservedName } from '@common/names';
import { emailField } from '@common/schemas/auth';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { findOpenLink } from '@api/features/credentials/links';
import { isBarred } from '@api/features/members/bans';
import { consentOf } from '@api/features/pages/consent';
import { signUp } from '../sign-up';
import type { Identity } from './identity';
import { SUFFIX_DIGITS, wantedUsername } from './username';

function line(claim: unknown, length: number = ACCOUNT_LIMITS.lineLength): string | null {
  return typeof claim === 'string' ? cutText(claim.trim(), length).toWellFormed() || null : null;
}

async function freeUsername(base: string): Promise<string> {
  for (let attempt = 1, name = base; ; attempt++) {
    if (!isReservedName(name) && !(await UserModel.exists({ usernameKey: foldName(name) })))
      return name;
    name = `${base}${attempt < 9 ? attempt + 1 : randomInt(10 ** SUFFIX_DIGITS)}`;
  }
}

function addressIn(claim: unknown): string | null {
  const email = line(claim, ACCOUNT_LIMITS.emailLength + 1);
  return email && emailField.isValidSync(email) ? email : null;
}

/** Null if another account has this address. Two accounts are never merged by their address. */
async function freeEmail(email: string): Promise<string | null> {
  return (await UserModel.exists({ emailKey: foldName(email) })) ? null : email;
}

/**
 * The claims fill in a new account only. After that, the profile is the member's own. No account is
 * made with a banned member's address, or before its owner has accepted the terms.
 */
export function findOrCreateAccount(
  { providerKey, claims }: Identity,
  { acceptsTerms = false, invitationId }: { acceptsTerms?: boolean; invitationId?: number },
): Promise<UserRecord | 'barred' | 'needs consent'> {
  return transaction(['provider-accounts'], async (tx) => {
    const known = await UserModel.findOne({ providerKey }).lean();
    if (known) return known;
    const address = addressIn(claims.email);
    if (address && (await isBarred(address))) return 'barred';
    const consent = await consentOf(acceptsTerms);
    if (!consent) return 'needs consent';
    const email = address && (await freeEmail(address));
    const account = {
      ...consent,
      providerKey,
      username: await freeUsername(wantedUsername(claims)),
      email,
      isEmailVerified: email !== null && claims.email_verified === true,
      firstName: line(claims.given_name),
      lastName: line(claims.family_name),
    };
    // The provider admits them in any case, so an invitation that has ended stops nothing.
    const invitation = invitationId ? await findOpenLink('invitation', { id: invitationId }) : null;
    return signUp(tx, account, invitation);
  });
}
