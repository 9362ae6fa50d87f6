import { DAY_MS } from '@common/durations';
import { batchedById } from '@api/db/batch';
import { SessionModel, type SessionData } from '@api/db/models/session';
import { digestOf } from './secrets';

export const SESSION_COOKIE = 'setpoint.session';
/** How long a session lasts. Using it in the second half of this time renews it. */
export const SESSION_MS = 30 * DAY_MS;

const findSession = batchedById((ids: string[]) => SessionModel.find({ _id: { $in: ids } }).lean());

/** koa-session's store. It makes one for each request. */
export class SessionStore {
  private foundKey: string | undefined;

  async get(key: string): Promise<(SessionData & { _expire: number }) | null> {
    const session = await findSession(digestOf(key));
    // MongoDB removes expired records only now and then.
    if (!session || session.expiresAt.getTime() <= Date.now()) return null;
    this.foundKey = key;
    return { ...session.data, _expire: session.expiresAt.getTime() };
  }

  async set(
    key: string,
    { userId, epoch, returnTo, grant, ban, acceptsTerms, invitationId }: SessionData,
    maxAge: number,
  ): Promise<void> {
    const _id = digestOf(key);
    const expiresAt = new Date(Date.now() + maxAge);
    // A renewal must not bring back a session that has ended since it was read.
    if (key === this.foundKey) await SessionModel.updateOne({ _id }, { expiresAt });
    else {
      const data = userId
        ? { userId, epoch }
        : { returnTo, grant, ban, acceptsTerms, invitationId };
      await SessionModel.create({ _id, data, expiresAt });
    }
  }

  async destroy(key: string): Promise<void> {
    if (key === this.foundKey) await SessionModel.deleteOne({ _id: digestOf(key) });
  }
}
