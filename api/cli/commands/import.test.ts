import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { filesDirOf } from '@api/db/embedded/mongod';
import { tableXml, writeDump } from '@api/features/import/testing';
import { startChild } from '@api/testing/services/child';

it('names the demo’s folder, and makes no forum beside it', async () => {
  const dump = await writeDump({ 'Posts.xml': tableXml('posts', []) });
  const dataDir = join(dump, 'data');
  const demoFiles = filesDirOf(join(`${dataDir}-demo`, 'database'));
  await mkdir(demoFiles, { recursive: true });
  await writeFile(join(demoFiles, 'WiredTiger'), '');

  const args = ['--import=tsx', 'api/cli/main.ts', 'import', 'stackexchange', dump];
  const env = { ...process.env, MONGODB_URI: '', DATA_DIR: dataDir };
  const child = startChild(process.execPath, args, { env });
  expect(await child.exitCode).toBe(1);
  expect(child.output()).toContain(`set DATA_DIR to ${dataDir}-demo`);
  expect(existsSync(dataDir)).toBe(false);
});
