import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { setConfig } from '@api/config/config';
import { DiskStorage } from './disk-storage';
import { storage, uploadOrigins } from './storage';

it.each(['files/../../secret', 'files/..', '/etc/passwd', 'files\\a', 'other/a', 'files/'])(
  'refuses the key %s',
  async (key) => {
    const root = await mkdtemp(path.join(tmpdir(), 'setpoint-test-'));
    onTestFinished(() => rm(root, { recursive: true }));
    await expect(new DiskStorage(root).write(key, Buffer.from('x'))).rejects.toThrow(
      'is not the name',
    );
  },
);

// Signing is local: with credentials given, nothing is sent anywhere.
it.each([
  { bucket: 'forum', region: 'eu-west-1', endpoint: null },
  { bucket: 'forum.example', region: 'eu-west-1', endpoint: null },
  { bucket: 'forum', region: 'cn-north-1', endpoint: null },
  { bucket: 'forum', region: 'us-east-1', endpoint: 'http://127.0.0.1:9000/s3' },
])('lets the browser reach the host that it signs for: %j', async (place) => {
  setConfig({ s3: { ...place, credentials: { accessKeyId: 'id', secretAccessKey: 'secret' } } });
  const url = await (await storage()).presignWrite('incoming/a', 60);
  expect(uploadOrigins()).toEqual([new URL(url).origin]);
});
