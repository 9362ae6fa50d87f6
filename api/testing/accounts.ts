import { randomUUID } from 'node:crypto';
import type { UserRecord } from '@api/db/models/user';
import { hashPassword } from '@api/features/credentials/passwords';
import { emailFields } from '@api/features/members/names';
import { ok, type Client, type Member } from './client';
import { PASSWORD, type TestForum } from './forum';

let sharedHash: Promise<string> | undefined;

/** Signed in, with an address of their own and `PASSWORD`, which is hashed only once. */
export async function memberWithPassword(
  forum: TestForum,
  fields: Partial<UserRecord> = {},
): Promise<Member> {
  const passwordHash = await (sharedHash ??= hashPassword(PASSWORD));
  return forum.member(fields.username, {
    passwordHash,
    ...emailFields(`${randomUUID()}@example.com`),
    ...fields,
  });
}

/** The same member in another browser. */
export async function signInAgain(
  forum: TestForum,
  { user }: Member,
  password = PASSWORD,
): Promise<Client> {
  const browser = forum.guest();
  await ok(browser.post('/api/auth/login', { username: user.username, password }));
  return browser;
}

export async function isSignedIn(
  client: Client,
  headers?: Record<string, string>,
): Promise<boolean> {
  return (await client.get('/api/auth/user', headers)).status === 200;
}

/** The header that acts as this member, with a new API token. */
export async function bearerOf(member: Client): Promise<{ authorization: string }> {
  const { token } = await ok(member.post<{ token: string }>('/api/tokens', { name: 'Script' }));
  return { authorization: `Bearer ${token}` };
}

/** The secret of the first link in a text. */
export function secretIn(text: string): string {
  return /\?(?:token|invitation)=([\w.-]+)/.exec(text)?.[1] ?? '';
}
