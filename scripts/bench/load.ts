import autocannon from 'autocannon';
import { ok, type Client } from '@api/testing/client';
import { withFloor } from './floor';

export const CONNECTIONS = 32;
const WARM_UP_SECONDS = 2;

/** Successful requests a second, after a warm-up. Any failure fails the run. */
export async function requestRate(
  url: string,
  requests: autocannon.Request[],
  seconds: number,
): Promise<number> {
  const options = { url, requests, connections: CONNECTIONS };
  await autocannon({ ...options, duration: WARM_UP_SECONDS });
  const result = await autocannon({ ...options, duration: seconds });
  if (result.errors + result.non2xx > 0) {
    throw new Error(
      `${result.errors + result.non2xx} requests failed: ${JSON.stringify(result.statusCodeStats)}`,
    );
  }
  return result['2xx'] / result.duration;
}

/** The rate at which bare Koa sends what `client` gets from these paths. */
export function floorRate(client: Client, paths: string[], seconds: number): Promise<number> {
  return withFloor(async ({ url }) => {
    for (const path of paths) {
      await fetch(url + path, { method: 'PUT', body: JSON.stringify(await ok(client.get(path))) });
    }
    return requestRate(
      url,
      paths.map((path) => ({ path })),
      seconds,
    );
  });
}
