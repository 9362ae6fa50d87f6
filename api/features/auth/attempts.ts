import { RateLimiterRes } from 'rate-limiter-flexible';
import { config } from '@api/config/config';
import { inTurn } from '@api/db/queue';
import { tooManyRequests } from '@api/http/errors';
import { createLimiter } from '@api/http/rate-limits';

const WINDOW_SECONDS = 15 * 60;

/**
 * Runs a password check, unless there were too many wrong ones. The tight limit is for one account
 * from one address, so a stranger elsewhere cannot lock a member out with a few guesses, and the
 * limit for an address leaves room for a whole plant's typing mistakes.
 */
export async function throttled(
  account: string,
  address: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  if (!config().rateLimits) return check();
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
    if (!(await check())) return false;
    await pair.limiter.delete(pair.key);
    await Promise.all(wider.map(({ limiter, key }) => limiter.reward(key)));
    return true;
  });
}
