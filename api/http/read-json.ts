import { bodyParser } from '@koa/bodyparser';
import type { Context } from 'koa';
import type { AnyObjectSchema } from 'yup';
import { LIMITS } from '@common/limits';
import { senderOf, signedInOf } from '@api/access/viewer';
import { badRequest, HttpError } from '@api/system/http-errors';
import type { Fields } from '@api/worker/json-fields';
import { runTask } from '@api/worker/run-task';

/** Reads the body as text: parsing 2 MB of small values here would hold up every other request. */
const readText = bodyParser({
  enableTypes: ['text'],
  extendTypes: { text: ['application/json'] },
  parsedMethods: ['POST', 'PUT', 'DELETE'],
  textLimit: LIMITS.jsonBytes,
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

/** The fields of the request's JSON object that the schema knows. */
export async function readJson(ctx: Context, schema: AnyObjectSchema): Promise<Fields> {
  if (ctx.request.length !== 0 && ctx.is('json') === false) {
    throw new HttpError(415, 'Send the request body as JSON, with Content-Type: application/json');
  }
  await readText(ctx, () => Promise.resolve());
  const { body } = ctx.request as { body?: unknown };
  if (typeof body !== 'string') return {};
  const names = Object.keys(schema.fields as object);
  return runTask(senderOf(signedInOf(ctx), ctx.ip), 'parseFields', body, names);
}
