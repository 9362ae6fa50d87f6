import { ServerResponse, type IncomingMessage } from 'node:http';
import Cookies from 'cookies';
import type Koa from 'koa';
import { createSession } from 'koa-session';
import { setSignedIn, SIGNED_IN_FIELDS, toSignedIn, type SignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { batchedById } from '@api/db/batch';
import { whileReachable } from '@api/db/connection';
import { isDatabaseUnavailable } from '@api/db/errors';
import type { SessionData } from '@api/db/models/session';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { bearerToken, findTokenOwner } from '@api/features/credentials/bearer';
import { newSecret } from '@api/features/credentials/secrets';
import { SESSION_COOKIE, SESSION_MS, SessionStore } from '@api/features/credentials/session-store';
import { sessionOf } from '@api/features/credentials/sessions';
import { banOf } from '@api/features/members/bans';
import { isDataPath } from '@api/http/web-client';
import { unauthorized } from '@api/system/http-errors';

/** These answer everyone alike, and must answer with the database away. */
const IMPERSONAL_PATHS = new Set(['/api/health', '/api/config']);
const FIELDS = `${SIGNED_IN_FIELDS} isBanned bannedUntil isDeleted sessionEpoch`;

const findUser = batchedById((ids: number[]) =>
  UserModel.find({ _id: { $in: ids } }, FIELDS).lean(),
);

async function findActive(userId: number | undefined): Promise<UserRecord | null> {
  const user = userId ? await findUser(userId) : null;
  return user && !banOf(user) && !user.isDeleted ? user : null;
}

async function memberBySession(session: SessionData | null): Promise<SignedIn | null> {
  const user = await findActive(session?.userId);
  return user && user.sessionEpoch === session?.epoch ? toSignedIn(user) : null;
}

async function memberByToken(token: string): Promise<SignedIn | null> {
  const user = await findActive(await findTokenOwner(token));
  return user && toSignedIn(user);
}

/** The middleware that finds who is asking. Nothing is cached, so a ban holds from the next request. */
export function authentication(app: Koa): Koa.Middleware[] {
  const loadSession = createSession(
    {
      key: SESSION_COOKIE,
      maxAge: SESSION_MS,
      renew: true,
      // With `strict`, the cookie is not sent on the provider's redirect or on links in mail.
      sameSite: 'lax',
      autoCommit: false,
      genid: newSecret,
      ContextStore: SessionStore,
    },
    app,
  );

  async function readSession(ctx: Koa.Context): Promise<void> {
    await loadSession(ctx, () => Promise.resolve());
    const member = await memberBySession(sessionOf(ctx));
    setSignedIn(ctx, member);
    // Renewed on the call that every visit starts with, whose answer no cache keeps.
    if (member && ctx.path === '/api/auth/user') await sessionOf(ctx).manuallyCommit();
  }

  async function authenticate(ctx: Koa.Context): Promise<void> {
    const token = bearerToken(ctx.headers);
    if (token) {
      const member = await whileReachable(() => memberByToken(token));
      if (!member) throw unauthorized();
      setSignedIn(ctx, member);
    } else if (ctx.get('Cookie').includes(SESSION_COOKIE)) {
      await whileReachable(() => readSession(ctx));
    }
  }

  return [
    async (ctx, next) => {
      try {
        if (!IMPERSONAL_PATHS.has(ctx.path)) await authenticate(ctx);
      } catch (error) {
        // With the database away a page still loads, as a guest's does, and says what is wrong.
        if (!isDatabaseUnavailable(error) || isDataPath(ctx.path)) throw error;
      }
      await next();
    },
  ];
}

/** The member behind a socket's handshake, which passes through no Koa middleware. */
export async function identify(request: IncomingMessage): Promise<SignedIn | null> {
  const token = bearerToken(request.headers);
  if (token) return memberByToken(token);
  if (!request.headers.cookie) return null;
  // The library answers a bad signature by clearing the cookie, so it needs a response to write to.
  const cookies = new Cookies(request, new ServerResponse(request), {
    keys: [config().sessionSecret],
  });
  const key = cookies.get(SESSION_COOKIE, { signed: true });
  return key ? memberBySession(await new SessionStore().get(key)) : null;
}
