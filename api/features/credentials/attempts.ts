import { RateLimiterRes } from 'rate-limiter-flexible';
import { config } from '@api/config/config';
import type { UserRecord } from '@api/db/models/user';
import { inTurn } from '@api/db/queue';
import { createLimiter } from '@api/http/rate-limits';
import { badRequest, tooManyRequests } from '@api/system/http-errors';
import { verifyPassword } from './passwords';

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
      await limiter.consume(key).catch((error: unknown) => {
        if (!(error instanceof RateLimiterRes)) throw error;
        throw tooManyRequests('wrong passwords', error.msBeforeNext);
      });
    }
    const isRight = await verify().catch(async (error: unknown) => {
      // A password that was never looked at is no guess.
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
