import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@common/limits';
import { codeOf } from '@api/system/errors';
import { Client, ok } from '@api/testing/client';
import { SECTION } from '@api/testing/content';
import { PASSWORD, register } from '../../../harness/server';
import { figure } from '../../report';
import { timed } from '../../timing';
import { send } from '../../wire';
import type { Case, Cases } from '../case';
import { times } from '../scene';

const KILOBYTES = { size: 10 * Math.floor(LIMITS.jsonBytes / 10_000), unit: 'kB' };
const POST = `"title":"T","content":"x","sectionId":${SECTION.perspective}`;

const newName = (): string => randomUUID().slice(0, 18);
const listOf = (item: string, bytes: number): string =>
  Array<string>(Math.floor(bytes / (item.length + 1)) - 100)
    .fill(item)
    .join();

function nullIfClosed(error: unknown): null {
  if (codeOf(error) === 'ECONNRESET' || codeOf(error) === 'EPIPE') return null;
  throw error;
}

/** It may be refused with a 4xx. The next request on that connection must be answered or cut off. */
function posting(
  what: string,
  bodyOf: (bytes: number) => string | Buffer,
  headers: Record<string, string> = {},
): Case {
  return {
    what,
    ...KILOBYTES,
    async prepare(scene, kilobytes) {
      const { cookie } = await scene.member();
      const request = {
        method: 'POST',
        path: '/api/posts',
        headers: { cookie, 'content-type': 'application/json', ...headers },
        body: bodyOf(kilobytes * 1000),
      };
      return async () => {
        const agent = new Agent({ keepAlive: true, maxSockets: 1 });
        const answer = await send(scene.site.url, request, agent).catch(nullIfClosed);
        await send(scene.site.url, { path: '/api/config' }, agent).catch(nullIfClosed);
        agent.destroy();
        if (!answer) return 'cut off';
        if (answer.status >= 500) throw new Error(`It got status ${answer.status}`);
        return `status ${answer.status}`;
      };
    },
  };
}

/** A member signs in from `address` while the flood comes from the plant's shared address. */
function flooding(what: string, path: string, nameOf: () => string, address: string): Case {
  return {
    what,
    size: 50,
    unit: 'at once',
    async prepare({ site }, count) {
      const { username } = (await register(site, newName())).user;
      const post = (to: string, body: object, from: string): ReturnType<Client['post']> =>
        new Client(site).post(to, body, { 'x-forwarded-for': from });
      const one = (name: string): Promise<unknown> =>
        post(
          path,
          { username: name, email: `${name}@example.com`, password: 'not the one' },
          PLANT,
        );
      const signIn = (): Promise<unknown> =>
        ok(post('/api/auth/login', { username, password: PASSWORD }, address));
      return async () => {
        const [, ms] = await Promise.all([
          times(count, () => one(nameOf())),
          sleep(300).then(() => timed(signIn)),
        ]);
        return `another’s sign-in took ${figure(ms, 'ms')}`;
      };
    },
  };
}

const [PLANT, ELSEWHERE] = ['203.0.113.7', '198.51.100.9'];

export const REQUESTS: Cases = {
  'json-tags': posting(
    'A post with countless tags',
    (bytes) => `{${POST},"tags":[${listOf('"a"', bytes)}]}`,
  ),
  'json-numbers': posting(
    'A post with numbers for attachments',
    (bytes) => `{${POST},"attachments":[${listOf('1', bytes)}]}`,
  ),
  'json-objects': posting(
    'A post beside empty objects',
    (bytes) => `{${POST},"more":[${listOf('{}', bytes)}]}`,
  ),
  'json-keys': posting('A post with countless unknown fields', (bytes) => {
    const fields = Array.from({ length: bytes / 10 - 10 }, (_, at) => `"k${at.toString(36)}":0`);
    return `{${POST},${fields.join()}}`;
  }),
  'json-depth': posting(
    'A title of lists within lists',
    (bytes) => `{"title":${'['.repeat(bytes / 2 - 10)}${']'.repeat(bytes / 2 - 10)}}`,
  ),
  'json-gzip': posting(
    'Gzipped JSON that unpacks to 100 times as much',
    (bytes) => gzipSync(`{${' '.repeat(bytes * 100)}}`),
    { 'content-encoding': 'gzip' },
  ),
  'json-chunked': posting(
    'Chunked JSON of five times as much',
    (bytes) => `{${' '.repeat(bytes * 5)}}`,
    { 'transfer-encoding': 'chunked' },
  ),
  passwords: flooding(
    'Wrong passwords from another address',
    '/api/auth/login',
    newName,
    ELSEWHERE,
  ),
  'passwords-nearby': flooding(
    'Wrong passwords for a colleague',
    '/api/auth/login',
    () => 'colleague',
    PLANT,
  ),
  'sign-ups': flooding('Sign-ups from the same address', '/api/auth/register', newName, PLANT),
};
