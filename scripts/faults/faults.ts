import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplicaSet } from '../harness/replica-set';
import type { Server } from '../harness/server';
import type { Random } from './random';
import type { Watcher } from './watcher';

export interface Stage {
  database: ReplicaSet;
  servers: Server[];
  watchers: Watcher[];
  random: Random;
  freezeSeconds: number;
}

/** Each fault is injected while members write, and returns once the broken part has recovered. */
export const FAULTS = {
  async server({ servers, random }: Stage): Promise<void> {
    const server = random.pick(servers);
    await server.stop('SIGKILL');
    await server.start();
  },

  async primary({ database }: Stage): Promise<void> {
    const primary = await database.primary();
    await primary.kill();
    await database.primary();
    await primary.start();
  },

  async freeze({ database, freezeSeconds }: Stage): Promise<void> {
    database.signal('SIGSTOP');
    await sleep(freezeSeconds * 1000);
    database.signal('SIGCONT');
  },

  async sockets({ watchers, random }: Stage): Promise<void> {
    for (const watcher of random.shuffle(watchers)) {
      watcher.cut();
      await sleep(random.below(200));
    }
  },
};

export type FaultName = keyof typeof FAULTS;
