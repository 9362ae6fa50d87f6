// Keeps reading until it is told to stop. It is a process of its own, so that it measures delays in
// the server and not in the process that makes the load.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reading, Wait } from './bystander';

const WARM_UP_ROUNDS = 25;
const PAUSE_MS = 3;
const PATIENCE_MS = 120_000;

const readings = JSON.parse(process.argv[2] ?? '') as Reading[];
const stopping = new AbortController();
process.once('message', () => stopping.abort()).once('disconnect', () => process.exit());

async function read({ name, url, cookie }: Reading): Promise<Wait> {
  const start = performance.now();
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(url, { headers: { cookie }, signal });
    await answer.arrayBuffer();
    const failure = answer.ok ? undefined : `${name} got status ${answer.status}`;
    return { name, ms: performance.now() - start, failure };
  } catch {
    return { name, ms: performance.now() - start, failure: `${name} got no answer` };
  }
}

for (let round = 0; round < WARM_UP_ROUNDS; round++) {
  for (const reading of readings) await read(reading);
}
process.send?.('ready');

let longest: Wait = { name: '', ms: 0 };
let failure: string | undefined;
while (!stopping.signal.aborted) {
  for (const reading of readings) {
    const wait = await read(reading);
    if (wait.ms > longest.ms) longest = wait;
    failure ??= wait.failure;
    await sleep(PAUSE_MS);
  }
}
process.send?.({ ...longest, failure });
