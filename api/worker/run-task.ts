import { availableParallelism } from 'node:os';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { inTurn } from '@api/db/queue';
import { HttpError } from '@api/system/http-errors';
import perform, { type Order, type Outcome, type TASKS } from './entry';

type Tasks = typeof TASKS;

/** Texts up to this length stay on the main thread: they take about as long as handing them over. */
const SHORT_TEXT = 2_000;

const pool = new Piscina<Order, Outcome>({
  filename: new URL('./worker.js', import.meta.url).href,
  // No thread is started until a long text needs one.
  minThreads: 0,
  idleTimeout: 60_000,
  maxThreads: availableParallelism() > 2 ? 2 : 1,
  // A lower priority, so that on a busy machine requests are served first.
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
