import type { IncomingHttpHeaders } from 'node:http';
import type { Context, Next } from 'koa';

/** Some gateways add the client's port: `203.0.113.7:51234` or `[2001:db8::7]:51234`. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** Only the last forwarded address comes from our own proxy; a client can invent the others. */
export function forwardedAddress(headers: IncomingHttpHeaders): string | undefined {
  const last = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return last ? last.replace(WITH_PORT, '$1$2') : undefined;
}

export function readForwardedAddress(ctx: Context, next: Next): Promise<unknown> {
  ctx.request.ip = forwardedAddress(ctx.headers) ?? ctx.socket.remoteAddress ?? '';
  return next();
}
