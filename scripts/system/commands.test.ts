import { mkdir, readdir, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '@api/system/free-port';
import { passingDatabaseUri } from '@api/testing/databases';
import { makeTempDir, removeDir, startChild } from '@api/testing/services/child';
import { runSetpoint, startSetpoint } from '../harness/setpoint';
import { SERVER_BUNDLE } from '../lib/build.js';

const BACKUP = join(import.meta.dirname, '..', 'fixtures', 'format-1', 'backup.tar.gz');
const refusal = (text) => ({ exitCode: 1, output: expect.stringContaining(text) });
let cwd, outside, client, db;

beforeEach(async () => {
  cwd = await makeTempDir();
  outside = { cwd, env: { MONGODB_URI: passingDatabaseUri(), PORT: String(await freePort()) } };
  client = new mongo.MongoClient(outside.env.MONGODB_URI);
  db = client.db();
});

afterEach(async () => {
  await client.close();
  await removeDir(cwd);
});

/** Runs a command with only this test's settings, on the build that an earlier command made. */
function inBackground(...args) {
  const child = startChild(process.execPath, [SERVER_BUNDLE, ...args], outside);
  onTestFinished(() => child.stop('SIGKILL'));
  return child;
}

describe('where there is no forum', () => {
  it.each(['check', 'check --repair', 'user grant-admin ann', 'backup forum.tar.gz'])(
    '%s fails and leaves nothing',
    async (command) => {
      const args = command.split(' ');
      expect(await runSetpoint(args, { cwd })).toEqual(refusal('There is no forum in'));
      expect(await runSetpoint(args, outside)).toEqual(
        refusal('There is no forum in the database'),
      );
      expect(await readdir(cwd)).toEqual([]);
      expect(await db.collections()).toEqual([]);
    },
  );

  it('restore makes one, unless its file is missing', async () => {
    expect(await runSetpoint(['restore', 'typo.gz'], { cwd })).toEqual(refusal('does not exist'));
    expect(await readdir(cwd)).toEqual([]);
    expect(await runSetpoint(['restore', BACKUP], { cwd })).toMatchObject({ exitCode: 0 });
    expect(await runSetpoint(['check'], { cwd })).toMatchObject({ exitCode: 0 });
  });
});

it('starts the demo when npm has kept --demo for itself', async () => {
  const env = { PORT: outside.env.PORT, npm_config_demo: 'true' };
  await (await startSetpoint({ cwd, env })).stop();
  expect(await readdir(cwd)).toEqual(['data-demo']);
  expect(await runSetpoint(['check'], { cwd })).toEqual(
    refusal(`DATA_DIR is ${join(cwd, 'data-demo')}`),
  );
});

it('neither serves nor migrates a killed restore, and finishes it when run again', async () => {
  expect(await runSetpoint(['check'], outside)).toEqual(refusal('no forum'));
  const restore = inBackground('restore', BACKUP);
  await expect.poll(() => db.collection('posts').findOne(), { interval: 1 }).toBeTruthy();
  await restore.stop('SIGKILL');

  for (const args of [['start'], ['check'], ['backup', 'half.tar.gz']]) {
    expect(await runSetpoint(args, outside)).toEqual(refusal('run "setpoint restore" again'));
  }
  // Saves waiting for the killed process's lease to run out.
  await db.collection('leases').updateMany({}, { $set: { expiresAt: new Date(0) } });
  expect(await runSetpoint(['restore', BACKUP], outside)).toMatchObject({ exitCode: 0 });
  expect(await db.collection('users').countDocuments()).toBeGreaterThan(1);
  expect(await runSetpoint(['check'], outside)).toMatchObject({ exitCode: 0 });
});

describe.skipIf(process.platform === 'win32')('a backup that is stopped', () => {
  const backups = () => readdir(join(cwd, 'backups'));

  async function stopMidway(signal) {
    await runSetpoint(['restore', BACKUP], outside);
    await mkdir(join(cwd, 'backups'));
    // A sparse upload, too long to be packed before the signal comes.
    const upload = join(cwd, 'data', 'uploads', 'files', 'long');
    await writeFile(upload, '');
    await truncate(upload, 2 ** 32);
    const backup = inBackground('backup', 'backups/monday.tar.gz');
    await expect.poll(backups).toHaveLength(1);
    const draft = join(cwd, 'backups', ...(await backups()));
    // By this size it is past the records, and into the upload.
    await expect.poll(async () => (await stat(draft)).size).toBeGreaterThan(100_000);
    await backup.stop(signal);
    await rm(upload);
  }

  it('leaves nothing after Ctrl-C', async () => {
    await stopMidway('SIGINT');
    expect(await backups()).toEqual([]);
  });

  it('has its draft removed by the next backup after kill -9', async () => {
    await stopMidway('SIGKILL');
    await runSetpoint(['backup', 'backups/tuesday.tar.gz'], outside);
    expect(await backups()).toEqual(['tuesday.tar.gz']);
  });
});
