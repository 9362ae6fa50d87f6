import { config } from '@api/config/config';
import { AllowanceModel } from '@api/db/models/allowance';
import type { UserRecord } from '@api/db/models/user';
import { inTurn } from '@api/db/queue';
import { createLimiter, spend } from '@api/http/rate-limits';
import { badRequest } from '@api/system/http-errors';
import { verifyPassword } from './passwords';
import { digestOf } from './secrets';

const WINDOW_SECONDS = 15 * 60;

/**
 * Checks a password, unless there were too many wrong ones. The tight limit is for one account
 * from one address, so a stranger elsewhere cannot lock a member out with a few guesses, and the
 * limit for an address leaves room for a whole plant's typing mistakes.
 */
export async function guessPassword(
  account: string,
  address: string,
  password: string,
  hash: string | null,
): Promise<boolean> {
  const verify = (): Promise<boolean> => verifyPassword(password, hash, { address, account });
  if (!config().rateLimits) return verify();
  const pair = {
    limiter: createLimiter('guess', 10, WINDOW_SECONDS),
    key: `${account} ${address}`,
  };
  const wider = [
    { limiter: createLimiter('guessFrom', 1_000, WINDOW_SECONDS), key: address },
    { limiter: createLimiter('guessAt', 100, WINDOW_SECONDS), key: account },
  ];

  return inTurn([`guess:${pair.key}`], async () => {
    // Counted first and given back after, so that guesses sent at once are all counted.
    for (const { limiter, key } of [pair, ...wider]) {
      await spend(limiter, key, 'wrong passwords');
    }
    const isRight = await verify().catch(async (error: unknown) => {
      // The password was not checked, so the attempt is not counted.
      await Promise.all([pair, ...wider].map(({ limiter, key }) => limiter.reward(key)));
      throw error;
    });
    if (!isRight) return false;
    await pair.limiter.delete(pair.key);
    await Promise.all(wider.map(({ limiter, key }) => limiter.reward(key)));
    return true;
  });
}

/** Before a change that would let someone at an unlocked screen take the account. */
export async function requireCurrentPassword(
  user: UserRecord,
  password: string,
  address: string,
): Promise<void> {
  if (await guessPassword(String(user._id), address, password, user.passwordHash)) return;
  throw badRequest('The current password is wrong', 'currentPassword');
}

const CODE_LIMITS = {
  // One guess in 330,000 is right, so a patient guesser is limited by the day too.
  app: [
    { name: 'appCode', most: 10, seconds: WINDOW_SECONDS },
    { name: 'appCodeDaily', most: 30, seconds: 24 * 60 * 60 },
  ],
  // Apart, so that someone whose app gives wrong codes can still get in.
  recovery: [{ name: 'recoveryCode', most: 10, seconds: WINDOW_SECONDS }],
};

/**
 * Checks a two-step code, unless the account had too many wrong ones from anywhere. `check` gives
 * null for a wrong one. It holds with rate limits off too, since six digits are nothing without it.
 */
export function guessCode<T>(
  userId: number,
  kind: keyof typeof CODE_LIMITS,
  check: () => T | null,
): Promise<T | null> {
  const key = String(userId);
  const limiters = CODE_LIMITS[kind].map(({ name, most, seconds }) =>
    createLimiter(name, most, seconds),
  );
  return inTurn([`guessCode:${key}`], async () => {
    for (const limiter of limiters) await spend(limiter, key, 'wrong codes');
    const found = check();
    // Only its own count is given back, or each sign-in would give a guesser a fresh start.
    if (found !== null) await Promise.all(limiters.map((limiter) => limiter.reward(key)));
    return found;
  });
}

export async function forgetWrongCodes(userId: number): Promise<void> {
  const keys = Object.values(CODE_LIMITS)
    .flat()
    .map(({ name }) => `${name}:${userId}`);
  await AllowanceModel.deleteMany({ key: { $in: keys } });
}

const MOST_RESET_MAILS = 5;
/** As long as a reset link works, so the mails that were sent still do when another is refused. */
const RESET_WINDOW_SECONDS = 2 * 60 * 60;

/**
 * Keeps a stranger from filling a member's inbox. Every address is counted, with an account or
 * without, so that the refusal does not tell which it is.
 */
export async function spendResetMail(emailKey: string): Promise<void> {
  const limiter = createLimiter('resetMail', MOST_RESET_MAILS, RESET_WINDOW_SECONDS);
  await spend(limiter, digestOf(emailKey), 'reset mails for this address');
}

/** Wrong guesses at an old password must not keep a member from using their new one. */
export async function forgetAttempts({ _id, emailKey }: UserRecord): Promise<void> {
  const keys = [
    new RegExp(`^guess:${_id} `),
    `guessAt:${_id}`,
    `resetMail:${digestOf(emailKey ?? '')}`,
  ];
  await AllowanceModel.deleteMany({ key: { $in: keys } });
}
