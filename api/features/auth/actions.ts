import { foldName } from '@common/names';
import type { LoginInput, RegisterInput } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import type { UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { guessPassword } from '@api/features/credentials/attempts';
import { findLink } from '@api/features/credentials/links';
import { hashPassword } from '@api/features/credentials/passwords';
import { checkSecondStep } from '@api/features/credentials/second-step';
import { digestOf } from '@api/features/credentials/secrets';
import { refuseBarredAddress, refuseIfBanned } from '@api/features/members/bans';
import { findUserByName, loadUser } from '@api/features/members/queries';
import { requireConsent } from '@api/features/pages/consent';
import { forbidden, HttpError } from '@api/system/http-errors';
import { signUp } from './sign-up';

export function requireLocalAccounts(): void {
  if (!config().localAccounts) throw forbidden('This forum has no password accounts');
}

export async function register(
  { invitation, acceptsTerms, password, ...names }: RegisterInput,
  address: string,
): Promise<UserRecord> {
  requireLocalAccounts();
  if (invitation) await findLink('invitation', invitation);
  else if (config().privateForum)
    throw forbidden('This forum is private: signing up needs an invitation');
  await refuseBarredAddress(names.email);
  const consent = await requireConsent(acceptsTerms);

  // Anyone can invent usernames, so all sign-ups from an address share one place in the queue.
  const passwordHash = await hashPassword(password, { address, account: 'sign-up' });
  return transaction([], async (tx) => {
    const link = invitation ? await findLink('invitation', invitation) : null;
    return signUp(tx, { ...names, ...consent, passwordHash }, link);
  });
}

export async function checkLogin(
  { username, password, code }: LoginInput,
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
  const spendCode = await checkSecondStep(user, code, 401);
  refuseIfBanned(user);
  if (!user.totpKey) return user;
  return transaction([userKey(user._id)], async (tx) => {
    await spendCode(tx);
    // The old epoch, so that a reset since the password was checked voids this session too.
    return { ...(await loadUser(user._id)), sessionEpoch: user.sessionEpoch };
  });
}
