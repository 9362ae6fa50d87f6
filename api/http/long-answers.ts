import type { ServerResponse } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import type { Context } from 'koa';
import { inTurn } from '@api/db/queue';
import { acceptsGzip, GZIP_OPTIONS } from './gzip';

export const ANSWER_LIMITS = {
  /** A connection whose client reads nothing for this long is closed. */
  stalledMs: 30_000,
  /** The most that all clients together may leave unread. Past it, the longest stalled are cut off. */
  unreadBytes: 32 * 2 ** 20,
};

/** Unread bytes by response, ordered by when the client last read something. */
const unread = new Map<ServerResponse, number>();
let total = 0;

function release(response: ServerResponse): void {
  total -= unread.get(response) ?? 0;
  unread.delete(response);
}

function hold(response: ServerResponse, bytes: number): void {
  release(response);
  if (response.destroyed) return;
  unread.set(response, bytes);
  total += bytes;
  for (const slowest of unread.keys()) {
    if (total <= ANSWER_LIMITS.unreadBytes) return;
    release(slowest);
    slowest.destroy();
  }
}

/** Times an answer out if its client stops reading, and counts `bytes` as unread until it ends. */
export function watchAnswer(response: ServerResponse, bytes = 0): void {
  response.setTimeout(ANSWER_LIMITS.stalledMs, () => response.destroy());
  if (bytes === 0) return;
  hold(response, bytes);
  response.once('close', () => release(response));
}

const LONGEST_REST_MS = 25;
let restUntil = 0;

/**
 * Makes one piece of a long answer at a time, then pauses for as long as that took. Another request
 * needs several turns of the event loop, and would otherwise wait for a piece in each of them.
 */
export function inLongAnswersTurn<T>(make: () => T | Promise<T>): Promise<T> {
  return inTurn(['long answers'], async () => {
    await sleep(Math.max(0, restUntil - performance.now()));
    const start = performance.now();
    const piece = await make();
    restUntil = performance.now() + Math.min(performance.now() - start, LONGEST_REST_MS);
    return piece;
  });
}

/** A stream that makes each piece only when the client is ready for it. */
export function streamOf(ctx: Context, pieces: AsyncGenerator<Buffer | string>): Readable {
  const { res: response } = ctx;
  async function* inTurns(): AsyncGenerator<Buffer | string> {
    let previous = 0;
    try {
      for (;;) {
        const piece = await inLongAnswersTurn(() => pieces.next());
        if (piece.done) return;
        // One piece is being sent while the next one waits.
        hold(response, previous + piece.value.length);
        previous = piece.value.length;
        yield piece.value;
      }
    } finally {
      await pieces.return(undefined);
    }
  }
  response.once('close', () => release(response));
  const plain = Readable.from(inTurns(), { objectMode: false });
  if (!acceptsGzip(ctx)) return plain;
  ctx.set('Content-Encoding', 'gzip');
  // A failure destroys the last stream too, and Koa then cuts the answer off.
  return pipeline(plain, createGzip(GZIP_OPTIONS), () => undefined);
}
