import type { Context } from 'koa';
import { inLongAnswersTurn, streamOf } from './long-answers';

const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

const LONG_ANSWER = 100_000;

const encodings = new WeakMap<object, Buffer>();

function encodeItems(items: unknown[], before: Buffer): Buffer[] {
  return items.flatMap((item, at) => [at === 0 ? before : COMMA, encode(item)]);
}

/** A frozen value is one that the cache shares between requests, so it is encoded only once. */
function encode(value: unknown): Buffer {
  const isShared = typeof value === 'object' && value !== null && Object.isFrozen(value);
  const known = isShared && encodings.get(value);
  if (known) return known;
  // Items are encoded one by one, since a member's list mostly shares cached items with a guest's.
  const encoded =
    !isShared && Array.isArray(value) && value.length > 0
      ? Buffer.concat([...encodeItems(value, OPEN), CLOSE])
      : Buffer.from(JSON.stringify(value));
  if (isShared) encodings.set(value, encoded);
  return encoded;
}

async function* encodeBatches(batches: AsyncIterable<unknown[]>): AsyncGenerator<Buffer> {
  let before = OPEN;
  for await (const items of batches) {
    if (items.length === 0) continue;
    yield Buffer.concat(encodeItems(items, before));
    before = COMMA;
  }
  yield before === OPEN ? encode([]) : CLOSE;
}

/** About how many characters are yet to be encoded, going by the texts of a record or a list. */
function textToEncode(value: object): number {
  if (encodings.has(value)) return 0;
  return Object.values(value).reduce((sum: number, part: unknown) => {
    if (typeof part === 'string') return sum + part.length;
    return sum + (Array.isArray(value) && part instanceof Object ? textToEncode(part) : 0);
  }, 0);
}

export async function sendJson(ctx: Context, value: object): Promise<void> {
  // A list that is not paged has all its items, so its length is the total.
  if (Array.isArray(value) && !ctx.res.hasHeader('X-Total-Count'))
    ctx.set('X-Total-Count', String(value.length));
  ctx.set('Content-Type', 'application/json; charset=utf-8');
  if (Symbol.asyncIterator in value) {
    ctx.body = streamOf(ctx, encodeBatches(value as AsyncIterable<unknown[]>));
  } else if (textToEncode(value) > LONG_ANSWER) {
    ctx.body = await inLongAnswersTurn(() => encode(value));
  } else ctx.body = encode(value);
}
