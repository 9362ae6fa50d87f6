import { createHmac } from 'node:crypto';
import { config } from '@api/config/config';
import { reserveIds } from '@api/db/ids';
import { SessionModel } from '@api/db/models/session';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { digestOf, newSecret } from '@api/features/credentials/secrets';
import { SESSION_COOKIE, SESSION_MS } from '@api/features/credentials/session-store';
import { announceMembers } from '@api/features/members/create-account';
import { usernameFields } from '@api/features/members/names';
import { presentUser } from '@api/features/members/presenter';
import { Client, type Member } from './client';

class SignedInClient extends Client {
  constructor(
    site: { url: string },
    private readonly sessionKey: string,
  ) {
    super(site);
  }

  /** Signed the way that Koa signs cookies. */
  override get cookie(): string {
    const cookie = `${SESSION_COOKIE}=${this.sessionKey}`;
    const signature = createHmac('sha1', config().sessionSecret).update(cookie).digest('base64url');
    return super.cookie || `${cookie}; ${SESSION_COOKIE}.sig=${signature}`;
  }
}

/** Writes a session for each of these members straight to the open database. */
export async function withSessions(site: { url: string }, users: UserRecord[]): Promise<Member[]> {
  const members = await Promise.all(
    users.map(async (user) => ({ user: await presentUser(user), key: newSecret() })),
  );
  const expiresAt = new Date(Date.now() + SESSION_MS);
  await SessionModel.insertMany(
    members.map(({ user, key }) => ({
      _id: digestOf(key),
      data: { userId: user.id, epoch: 0 },
      expiresAt,
    })),
  );
  return members.map(({ user, key }) => Object.assign(new SignedInClient(site, key), { user }));
}

/** Writes members and their sessions straight to the open database, which spares the hashing. */
export async function signedInMembers(
  site: { url: string },
  count: number,
  fields: Partial<UserRecord> = {},
): Promise<Member[]> {
  const firstId = await reserveIds(UserModel.collection.name, count);
  const ids = Array.from({ length: count }, (_, index) => firstId + index);
  const users = await UserModel.insertMany(
    ids.map((_id) => ({ _id, ...fields, ...usernameFields(fields.username ?? `engineer${_id}`) })),
  );
  await transaction([], (tx) => Promise.resolve(tx).then(announceMembers));
  return withSessions(
    site,
    users.map((user) => user.toObject()),
  );
}
