import { hash } from 'node:crypto';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context, Next } from 'koa';
import { acceptsGzip, GZIP_OPTIONS } from './gzip';
import { watchAnswer } from './long-answers';

/** Less than this fits one packet anyway. */
const SMALLEST_COMPRESSED = 1024;
/** A smaller answer fits in the socket's buffer, so it is sent whether or not the client reads. */
const SMALLEST_WATCHED = 64 * 1024;

/** A cached answer is always the same buffer, so these are worked out once for it. */
const digests = new WeakMap<Buffer, string>();
const compressed = new WeakMap<Buffer, Promise<Buffer>>();

function once<T>(known: WeakMap<Buffer, T>, body: Buffer, make: () => T): T {
  const value = known.get(body) ?? make();
  known.set(body, value);
  return value;
}

/** The ETag also covers the headers with a list's total and its link to the next page. */
function tagOf({ res }: Context, body: Buffer): string {
  const digest = once(digests, body, () => hash('sha1', body, 'base64url'));
  return `"${digest}${String(res.getHeader('X-Total-Count') ?? '')}${res.hasHeader('Link') ? '+' : ''}"`;
}

async function sendWhole(ctx: Context, body: Buffer): Promise<void> {
  const isCompressed = body.length >= SMALLEST_COMPRESSED && acceptsGzip(ctx);
  if (ctx.status === 200 && (ctx.method === 'GET' || ctx.method === 'HEAD')) {
    const tag = tagOf(ctx, body);
    ctx.set('ETag', `W/${tag}`);
    // Not `ctx.fresh`, which says no to the `Cache-Control: no-cache` that `fetch` sends along.
    if (ctx.get('If-None-Match').includes(tag)) {
      ctx.status = 304;
      return;
    }
  }
  if (isCompressed) {
    ctx.set('Content-Encoding', 'gzip');
    ctx.body = await once(compressed, body, () => promisify(gzip)(body, GZIP_OPTIONS));
  }
  if (ctx.length >= SMALLEST_WATCHED) watchAnswer(ctx.res, ctx.length);
}

/** Revalidates and compresses answers, and limits the memory held for clients that stop reading. */
export async function transmit(ctx: Context, next: Next): Promise<void> {
  await next();
  const { body } = ctx;
  if (body instanceof Readable) watchAnswer(ctx.res);
  else if (Buffer.isBuffer(body)) await sendWhole(ctx, body);
  else if (typeof body === 'string') await sendWhole(ctx, Buffer.from(body));
}
