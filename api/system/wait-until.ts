import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is yes. `what` completes the sentence "Gave up waiting for …". */
export async function waitUntil(
  what: string,
  isDone: () => boolean | Promise<boolean>,
  timeoutMs = 120_000,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(100);
  }
}
