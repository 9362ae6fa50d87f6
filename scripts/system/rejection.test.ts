import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { passingDatabaseUri } from '@api/testing/databases';
import { answersOk, makeTempDir, removeDir } from '@api/testing/services/child';
import { Server, sharing } from '../harness/server';

// Stands in for a fault in the forum or a library: each answer leaves a rejection behind.
const FAULT = `import { subscribe } from 'node:diagnostics_channel';
subscribe('http.server.response.finish', () => void Promise.reject(new Error('Left behind')));`;

it('logs a rejection that nothing handles, and goes on serving', async () => {
  const cwd = await makeTempDir();
  await writeFile(join(cwd, 'fault.mjs'), FAULT);
  const NODE_OPTIONS = `--import=${pathToFileURL(join(cwd, 'fault.mjs'))}`;
  const server = await Server.start({
    cwd,
    env: { ...sharing(passingDatabaseUri()), NODE_OPTIONS },
  });
  onTestFinished(() => server.stop().then(() => removeDir(cwd)));

  expect(await answersOk(`${server.url}/api/health`)).toBe(true);
  await expect.poll(() => server.output()).toContain('Left behind');
  expect(await answersOk(`${server.url}/api/health`)).toBe(true);
});
