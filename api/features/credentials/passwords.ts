import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { tooManyRequests } from '@api/system/http-errors';
import { FairQueue, type Asker } from './fair-queue';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of the settings that OWASP lists as equally strong: 16 MB, five times over. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
/** The queue's sender when there is no request: on the command line and at the first start. */
const THE_SERVER: Asker = { address: '', account: '' };

const hashing = new FairQueue({
  // Half of Node's thread pool, so that files, compression and name look-ups still get their turn.
  lanes: 2,
  mostWaiting: 500,
  refusal: () => tooManyRequests('sign-ins at once', 30_000),
});

function derive(password: string, salt: Buffer, cost: Cost, asker: Asker): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  const run = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      // Normalised, because keyboards differ in how they compose the same letter.
      scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  return hashing.run(asker, run);
}

/** The cost is stored with the hash, so raising it later locks nobody out. */
export async function hashPassword(password: string, asker = THE_SERVER): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST, asker);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

/** Takes just as long when there is no hash, so the time does not reveal whether an account exists. */
export async function verifyPassword(
  password: string,
  hash: string | null,
  asker: Asker,
): Promise<boolean> {
  if (!hash) {
    await hashPassword(password, asker);
    return false;
  }
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'base64'), cost, asker);
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
