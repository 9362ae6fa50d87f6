import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export interface Reading {
  name: string;
  url: string;
  cookie: string;
}

export interface Wait {
  /** The name of the request that took longest. */
  name: string;
  ms: number;
  failure?: string;
}

/** Has another process read these in turn. The returned function stops it and gives the worst wait. */
export async function startBystander(readings: Reading[]): Promise<() => Promise<Wait>> {
  const child = fork(join(import.meta.dirname, 'bystander-process.ts'), [JSON.stringify(readings)]);
  const ended = new AbortController();
  child.once('exit', () => ended.abort());
  await once(child, 'message', ended);
  return async () => {
    child.send('stop');
    const [wait] = (await once(child, 'message', ended)) as [Wait];
    child.disconnect();
    return wait;
  };
}
