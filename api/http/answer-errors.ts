import type { Context, Next } from 'koa';
import { isDatabaseUnavailable } from '@api/db/errors';
import { HttpError } from '@api/system/http-errors';
import { log } from '@api/system/log';

function explain(error: unknown, ctx: Context): HttpError {
  if (error instanceof HttpError) return error;
  if (isDatabaseUnavailable(error)) {
    log.warn({ path: ctx.path, cause: String(error) }, 'The database could not serve a request');
    return new HttpError(503, 'The database is out of reach. Please try again in a moment.', {
      retryAfterSeconds: 5,
    });
  }
  log.error({ err: error, method: ctx.method, path: ctx.path }, 'A request failed');
  return new HttpError(500, 'Something went wrong on the server. Please try again.');
}

export async function answerErrors(ctx: Context, next: Next): Promise<void> {
  try {
    await next();
  } catch (error) {
    const { status, message, details } = explain(error, ctx);
    // The rest of a refused request is discarded, or the next one on its connection would hang.
    if (!ctx.req.complete) ctx.req.unpipe().resume();
    ctx.status = status;
    ctx.type = 'json';
    ctx.body = { message, errors: details.errors };
    ctx.set('Cache-Control', 'no-store');
    if (details.retryAfterSeconds) ctx.set('Retry-After', String(details.retryAfterSeconds));
  }
}
