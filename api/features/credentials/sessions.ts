import type { Context } from 'koa';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import { SessionModel, type SessionData } from '@api/db/models/session';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { forbidden } from '@api/system/http-errors';
import { digestOf } from './secrets';
import { SESSION_MS } from './session-store';

interface Session extends SessionData {
  externalKey: string;
  maxAge: number;
  regenerate: () => Promise<void>;
  manuallyCommit: () => Promise<void>;
}

/** koa-session leaves `ctx.session` without a type. */
export function sessionOf(ctx: Context): Session {
  return ctx.session as Session;
}

/** Call this before work that sets a cookie, which an HTTPS forum must not send over plain HTTP. */
export function requireSafeTransport(ctx: Context): void {
  const { publicUrl, trustProxy } = config();
  const expectsTls = publicUrl.startsWith('https:') || ctx.get('X-Forwarded-Proto') === 'https';
  if (ctx.secure || !expectsTls) return;
  throw forbidden(
    trustProxy
      ? `Sign in at ${publicUrl}. If you did, the proxy must send X-Forwarded-Proto, as TRUST_PROXY expects.`
      : 'This forum is behind an HTTPS proxy that it does not trust yet. Its admin must set TRUST_PROXY=on.',
  );
}

/** Refuses API tokens, for actions that a leaked one must not allow. Returns the session's epoch. */
export function requireSession(ctx: Context): number {
  const { epoch } = sessionOf(ctx);
  if (epoch === undefined) throw forbidden('This needs a sign-in; an API token is not enough');
  return epoch;
}

/** Ends the request's session. The same transaction tells the servers to close its sockets. */
async function endOwnSession(ctx: Context): Promise<void> {
  const { userId, externalKey } = sessionOf(ctx);
  if (!userId) return;
  await transaction([userKey(userId)], async (tx) => {
    await SessionModel.deleteOne({ _id: digestOf(externalKey) });
    tx.touch(`access:${userId}`);
  });
}

/** The new session always gets a new key, so a key that someone planted or saw before is useless. */
export async function replaceSession(
  ctx: Context,
  data: SessionData,
  maxAge: number,
): Promise<void> {
  await endOwnSession(ctx);
  ctx.session = data;
  sessionOf(ctx).maxAge = maxAge;
  await sessionOf(ctx).regenerate();
}

/** Signs in as whomever `findUser` finds or makes. */
export async function signIn(
  ctx: Context,
  findUser: () => Promise<UserRecord>,
): Promise<UserRecord> {
  requireSafeTransport(ctx);
  const user = await findUser();
  await replaceSession(ctx, { userId: user._id, epoch: user.sessionEpoch }, SESSION_MS);
  return user;
}

export async function signOut(ctx: Context): Promise<void> {
  await endOwnSession(ctx);
  const session = sessionOf(ctx);
  ctx.session = null;
  await session.manuallyCommit();
}

/** Ends a member's sessions, but for the one with the key `keep`, and closes their sockets. */
export async function endSessions(tx: Tx, userId: number, keep?: string): Promise<void> {
  const _id = keep === undefined ? '' : digestOf(keep);
  await UserModel.updateOne({ _id: userId }, { $inc: { sessionEpoch: 1 } });
  await SessionModel.deleteMany({ 'data.userId': userId, _id: { $ne: _id } });
  if (_id) await SessionModel.updateOne({ _id }, { $inc: { 'data.epoch': 1 } });
  tx.touch(`access:${userId}`);
}
