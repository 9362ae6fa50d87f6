import { bodyParser } from '@koa/bodyparser';
import type { Context } from 'koa';
import { LIMITS } from '@common/limits';
import { badRequest, HttpError } from './errors';

const parseJson = bodyParser({
  enableTypes: ['json'],
  parsedMethods: ['POST', 'PUT', 'DELETE'],
  jsonLimit: LIMITS.jsonBytes,
  encoding: 'utf-8',
  onError(error) {
    const { status } = error as { status?: number };
    if (status === 413) {
      throw new HttpError(413, `The request must be at most ${LIMITS.jsonBytes / 2 ** 20} MB`);
    }
    if (status === 415) throw new HttpError(415, 'The request has an unknown Content-Encoding');
    throw badRequest('The request body is not a valid JSON object');
  },
});

export async function readJson(ctx: Context): Promise<unknown> {
  if (ctx.request.length !== 0 && ctx.is('json') === false) {
    throw new HttpError(415, 'Send the request body as JSON, with Content-Type: application/json');
  }
  await parseJson(ctx, () => Promise.resolve());
  return ctx.request.body ?? {};
}

const encodedAnswers = new WeakMap<object, Buffer>();

/** A frozen value is one that the cache shares between requests, so it is encoded only once. */
export function sendJson(ctx: Context, value: object): void {
  let encoded = encodedAnswers.get(value);
  if (!encoded) {
    encoded = Buffer.from(JSON.stringify(value));
    if (Object.isFrozen(value)) encodedAnswers.set(value, encoded);
  }
  // A list that is not paged is whole.
  if (Array.isArray(value) && !ctx.res.hasHeader('X-Total-Count'))
    ctx.set('X-Total-Count', String(value.length));
  ctx.set('Content-Type', 'application/json; charset=utf-8');
  ctx.body = encoded;
}
