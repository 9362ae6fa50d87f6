import { execFile } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ok, type Client } from '@api/testing/client';
import { findService, makeTempDir, removeDir } from '@api/testing/services/child';
import { withFloor } from './floor';

export const CONNECTIONS = 32;
/** In a header, this placeholder is replaced by a different text for each request. */
export const UNIQUE = '@unique@';
const WARM_UP_SECONDS = 2;

/** It is sent with no other headers than these, so by default nothing is compressed. */
export interface LoadRequest {
  method?: string;
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

interface Totals {
  answers: number;
  microseconds: number;
  refused: number;
  broken: number;
}

/** wrk makes the load, because a JavaScript client is slower than bare Koa and would limit the rate. */
export function findWrk(): Promise<string> {
  return findService('wrk').catch((cause: unknown) => {
    throw new Error(
      'Rates are measured with wrk. Put it on PATH (apt install wrk, brew install wrk), or install micromamba.',
      { cause },
    );
  });
}

function asText(host: string, { method = 'GET', path, headers, body }: LoadRequest): string {
  const lines = Object.entries({
    host,
    ...headers,
    ...(body && { 'content-length': Buffer.byteLength(body) }),
  }).map(([name, value]) => `${name}: ${value}`);
  return [`${method} ${path} HTTP/1.1`, ...lines, '', body ?? ''].join('\r\n');
}

async function runWrk(url: string, file: string, seconds: number): Promise<number> {
  const { stdout } = await promisify(execFile)(await findWrk(), [
    ...['--threads', '1', '--connections', String(CONNECTIONS), '--timeout', '30s'],
    ...['--duration', `${seconds}s`, '--script', join(import.meta.dirname, 'load.lua'), url],
    // Each run starts at a random place in the list, so that it does not repeat the warm-up's requests.
    ...['--', file, randomUUID(), String(randomInt(1_000_000))],
  ]);
  const totals = JSON.parse(stdout.slice(stdout.lastIndexOf('{'))) as Totals;
  if (totals.refused + totals.broken > 0) throw new Error(`Requests failed:\n${stdout}`);
  return totals.answers / (totals.microseconds / 1e6);
}

/** Successful requests a second, after a warm-up. Any failure fails the run. */
export async function requestRate(
  url: string,
  requests: LoadRequest[],
  seconds: number,
): Promise<number> {
  const folder = await makeTempDir();
  try {
    const [file, { host }] = [join(folder, 'requests'), new URL(url)];
    await writeFile(file, requests.map((request) => asText(host, request)).join('\0'));
    await runWrk(url, file, WARM_UP_SECONDS);
    return await runWrk(url, file, seconds);
  } finally {
    await removeDir(folder);
  }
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
