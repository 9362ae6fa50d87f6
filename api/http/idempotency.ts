import type { Context } from 'koa';
import { badRequest } from '@api/system/http-errors';

const LONGEST_KEY = 255;

export const IDEMPOTENCY_HEADERS = {
  'Idempotency-Key': 'Any text of your own. A repeat with the same key returns the first result.',
};

export function idempotencyKeyOf(ctx: Context): string | null {
  const key = ctx.get('Idempotency-Key');
  if (key.length > LONGEST_KEY) {
    throw badRequest(
      `Idempotency-Key must be at most ${LONGEST_KEY} characters`,
      'Idempotency-Key',
    );
  }
  return key || null;
}
