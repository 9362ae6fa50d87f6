import type { Context } from 'koa';
import type { ProviderFailure } from '@common/accounts';
import { safeReturnTo } from '@common/return-to';
import type { CallbackQuery, ProviderQuery } from '@common/schemas/auth';
import type { Ban } from '@common/schemas/bans';
import { config, type OidcConfig } from '@api/config/config';
import { findOpenLink } from '@api/features/credentials/links';
import {
  replaceSession,
  requireSafeTransport,
  sessionOf,
  signIn,
} from '@api/features/credentials/sessions';
import { banOf } from '@api/features/members/bans';
import { notFound } from '@api/system/http-errors';
import { log } from '@api/system/log';
import { findOrCreateAccount } from './account';
import { discover } from './discovery';
import { runGrant } from './grant';
import { verifyIdentity } from './identity';

// Each step returns where to send the browser next.

const AWAY_FOR_MS = 30 * 60 * 1000;
const BAN_SHOWN_FOR_MS = 5 * 60 * 1000;

function requireProvider(): OidcConfig {
  const { oidc } = config();
  if (!oidc) throw notFound('Sign-in provider');
  return oidc;
}

export function signInPage(returnTo: string, failure?: ProviderFailure): string {
  return `/sign-in?${new URLSearchParams({ returnTo, ...(failure && { failure }) }).toString()}`;
}

function logFailure(err: unknown): null {
  log.warn({ cause: String(err) }, 'A sign-in through the provider failed');
  return null;
}

/** `localhost` and `127.0.0.1` both reach the forum, but only one has the cookie at the callback. */
function isOtherLoopbackName(ctx: Context): boolean {
  const names = new Set([ctx.hostname, new URL(config().publicUrl).hostname]);
  return names.has('localhost') && names.has('127.0.0.1');
}

async function invitationIdOf(
  ctx: Context,
  { invitation, acceptsTerms }: ProviderQuery,
): Promise<number | undefined> {
  if (invitation) return (await findOpenLink('invitation', { secret: invitation }))?._id;
  // Someone who was sent back to accept the terms still has the one that they first left with.
  return acceptsTerms ? sessionOf(ctx).invitationId : undefined;
}

export async function leaveForProvider(
  ctx: Context,
  returnTo: string,
  query: ProviderQuery = {},
): Promise<string> {
  const oidc = requireProvider();
  requireSafeTransport(ctx);
  if (isOtherLoopbackName(ctx)) return config().publicUrl + ctx.path + ctx.search;
  const provider = await discover(oidc.issuer).catch(logFailure);
  if (!provider) return signInPage(returnTo, 'unreachable');
  const { location, pending } = await runGrant(oidc, provider);
  const brought = {
    acceptsTerms: query.acceptsTerms,
    invitationId: await invitationIdOf(ctx, query),
  };
  await replaceSession(ctx, { returnTo, grant: pending, ...brought }, AWAY_FOR_MS);
  return location;
}

export async function returnFromProvider(
  ctx: Context,
  { code, state, error }: CallbackQuery,
): Promise<string> {
  const oidc = requireProvider();
  const { grant: pending, returnTo: wanted, acceptsTerms, invitationId } = sessionOf(ctx);
  const returnTo = safeReturnTo(wanted);
  if (!pending?.nonce || !state || state !== pending.state) return signInPage(returnTo, 'expired');
  if (!code) {
    logFailure(error ?? 'The callback has no code');
    return signInPage(returnTo, 'denied');
  }

  const provider = await discover(oidc.issuer).catch(logFailure);
  if (!provider) return signInPage(returnTo, 'unreachable');
  const { answer } = await runGrant(oidc, provider, { code, state, pending });
  const expected = { clientId: oidc.clientId, nonce: pending.nonce };
  const identity = await verifyIdentity(answer, provider, expected).catch(logFailure);
  if (!identity) return signInPage(returnTo, 'invalid');

  const user = await findOrCreateAccount(identity, { acceptsTerms, invitationId });
  if (user === 'barred') return signInPage(returnTo, 'barred');
  if (user === 'needs consent')
    return `/sign-up?${new URLSearchParams({ returnTo, step: 'terms' }).toString()}`;
  // The command line can give such an account a password, and with it two-step sign-in.
  if (user.totpKey && config().localAccounts) return signInPage(returnTo, 'twoStep');
  const ban = banOf(user);
  if (ban) {
    // Not in the address, where anyone could write a reason of their own.
    await replaceSession(ctx, { ban }, BAN_SHOWN_FOR_MS);
    return signInPage(returnTo, 'banned');
  }
  await signIn(ctx, () => Promise.resolve(user));
  return returnTo;
}

export function banOnReturn(ctx: Context): Ban {
  const { ban } = sessionOf(ctx);
  if (!ban) throw notFound('Ban');
  return ban;
}
