import { join } from 'node:path';
import { build } from 'vite';
import { freePort } from '@api/system/free-port';
import { answersOk, startChild } from '@api/testing/services/child';
import { ROOT } from '../lib/run.js';

export interface Floor {
  url: string;
  pid: number | undefined;
}

/** Runs `work` beside a fresh bare server, bundled like the forum so that their memory compares. */
export async function withFloor<T>(work: (floor: Floor) => Promise<T>): Promise<T> {
  const outDir = join(ROOT, '.cache', 'bench', 'floor');
  const ssr = join(import.meta.dirname, 'floor-server.ts');
  await build({ configFile: false, logLevel: 'silent', build: { ssr, outDir } });

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = startChild(process.execPath, [join(outDir, 'floor-server.js'), String(port)]);
  try {
    await child.until(() => answersOk(url));
    return await work({ url, pid: child.pid });
  } finally {
    await child.stop();
  }
}
