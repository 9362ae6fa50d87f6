import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@api/system/log';

/** Half of the 500 ms that merged counts may be late; the rest is for reading and sending them. */
const MERGE_MS = 250;
const RETRY_MS = 1_000;

/**
 * Runs work at once, and then at most once in each interval for the same key. Of the work that
 * arrives meanwhile only the last runs, and it runs again if it fails.
 */
export class Throttle {
  private readonly busy = new Set<string>();
  private readonly waiting = new Map<string, () => unknown>();
  private isStopped = false;

  run(key: string, work: () => unknown): void {
    this.waiting.set(key, work);
    if (!this.busy.has(key)) void this.drain(key);
  }

  stop(): void {
    this.isStopped = true;
  }

  private async drain(key: string): Promise<void> {
    this.busy.add(key);
    for (let work = this.waiting.get(key); work && !this.isStopped; work = this.waiting.get(key)) {
      this.waiting.delete(key);
      let pause = MERGE_MS;
      try {
        await work();
      } catch (error) {
        log.warn({ key, cause: String(error) }, 'A live figure could not be sent');
        if (!this.waiting.has(key)) this.waiting.set(key, work);
        pause = RETRY_MS;
      }
      await sleep(pause, undefined, { ref: false });
    }
    this.busy.delete(key);
  }
}
