import { availableParallelism } from 'node:os';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { inTurn } from '@api/db/queue';
import { HttpError } from '@api/system/http-errors';
import perform, { type Order, type Outcome, type TASKS } from './entry';

type Tasks = typeof TASKS;

/** Up to this length, the worst text takes a few milliseconds: about as long as handing it over. */
const SHORT_TEXT = 2_000;

const pool = new Piscina<Order, Outcome>({
  filename: new URL('./worker.js', import.meta.url).href,
  // A forum with no long texts pays for no thread.
  minThreads: 0,
  idleTimeout: 60_000,
  maxThreads: availableParallelism() > 2 ? 2 : 1,
  // On a busy machine, readers go first.
  niceIncrement: 10,
  // Lets a thread collect its garbage early, however much memory the machine has.
  resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 },
});

/**
 * Works on a text without holding up other requests: a long one goes to a worker thread. Each
 * `sender` has one task under way at a time, so nobody waits behind all that another has sent.
 */
export function runTask<Name extends keyof Tasks>(
  sender: string,
  name: Name,
  ...input: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  return inTurn([`tasks of ${sender}`], async () => {
    const order = { name, input };
    const length = [input[0]].flat().reduce((sum, text) => sum + text.length, 0);
    const outcome = await (length > SHORT_TEXT
      ? pool.run(order)
      : letOthersRun(order).then(perform));
    if ('refusal' in outcome) throw new HttpError(...outcome.refusal);
    return outcome.result as ReturnType<Tasks[Name]>;
  });
}
