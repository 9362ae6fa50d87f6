import type { IncomingHttpHeaders } from 'node:http';
import type { Context, Next } from 'koa';
import { config } from '@api/config/config';
import { forbidden } from '@api/system/http-errors';

/** Whether a browser says that another site caused this request. Other clients say nothing. */
export function isCrossSite(headers: IncomingHttpHeaders): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site === 'cross-site' || site === 'same-site') return true;
  if (origin === undefined || origin === config().publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export function requireSameSite(ctx: Context): void {
  if (isCrossSite(ctx.headers)) {
    throw forbidden(
      'Requests from another site are refused. If this is the forum’s own address, set PUBLIC_URL to it.',
    );
  }
}

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

export function refuseCrossSiteWrites(ctx: Context, next: Next): Promise<unknown> {
  if (!SAFE_METHODS.has(ctx.method)) requireSameSite(ctx);
  return next();
}
