import { isAppCode } from '@common/accounts';
import { UserModel, type UserRecord } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { HttpError } from '@api/system/http-errors';
import { guessCode } from './attempts';
import { plainCode, recoveryDigestOf, stepOf } from './one-time-codes';

const MISSING = 'This account needs a code from its authenticator app, or a recovery code';
const WRONG = 'That code is wrong, or was already used';
const USED = 'That code was already used. Try the next one.';

/** A right code, as the write that uses it up and that matches only while it is unused. */
type Spending = [unused: object, use: object];

function spendingOfAppCode(totpKey: string, code: string): Spending | null {
  const step = stepOf(totpKey, code);
  return step === null ? null : [{ totpKey, totpStep: { $lt: step } }, { totpStep: step }];
}

function spendingOfRecoveryCode({ recoveryDigests }: UserRecord, code: string): Spending | null {
  const digest = { recoveryDigests: recoveryDigestOf(code) };
  return recoveryDigests.includes(digest.recoveryDigests) ? [digest, { $pull: digest }] : null;
}

/**
 * Checks the code of someone who has passed the first step, and refuses with `status`. Returns the
 * function that spends it: call that in the transaction of what the code allows, so that it allows
 * one thing, and still works if that fails. An account without two-step sign-in needs no code.
 */
export async function checkSecondStep(
  user: UserRecord,
  typed = '',
  status = 400,
): Promise<(tx: Tx) => Promise<void>> {
  const { _id, totpKey } = user;
  const refusal = (message: string): HttpError =>
    new HttpError(status, message, { errors: { code: message } });
  if (!totpKey) {
    return async () => {
      // It may have been turned on since the account was read.
      if (await UserModel.exists({ _id, totpKey: { $ne: null } })) throw refusal(MISSING);
    };
  }

  const code = plainCode(typed);
  if (!code) throw refusal(MISSING);
  const spending = await (isAppCode(code)
    ? guessCode(_id, 'app', () => spendingOfAppCode(totpKey, code))
    : guessCode(_id, 'recovery', () => spendingOfRecoveryCode(user, code)));
  if (!spending) throw refusal(WRONG);

  const [unused, use] = spending;
  return async (tx) => {
    const { matchedCount } = await UserModel.updateOne({ _id, ...unused }, use);
    if (matchedCount === 0) throw refusal(USED);
    if (!isAppCode(code)) tx.push(`member:${_id}`, 'account:changed', {});
  };
}
