import { once } from 'node:events';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isAlive } from '@api/system/processes';
import { joinEmbeddedDatabase } from './embedded-database';
import { mongodPid } from './mongod';

let root, dataDir, database;

async function withNotes(uri, work) {
  const client = new mongo.MongoClient(uri);
  try {
    return await work(client.db().collection('notes'));
  } finally {
    await client.close();
  }
}
const countNotes = (uri) => withNotes(uri, (notes) => notes.countDocuments());
const pid = () => mongodPid(join(dataDir, 'database'));

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'setpoint-'));
  dataDir = join(root, 'plant forum');
  database = await joinEmbeddedDatabase(dataDir);
  await withNotes(database.uri, (notes) => notes.insertOne({ text: 'kept' }));
});

afterAll(async () => {
  await database.release();
  await rm(root, { recursive: true, force: true });
});

describe('the embedded database', () => {
  it('lets nobody in without its password', async () => {
    const anonymous = database.uri.replace(/\/\/.*@/, '//');
    await expect(countNotes(anonymous)).rejects.toThrow(/requires authentication/);
  });

  it('outlives the process that started it while another uses it', async () => {
    const second = await joinEmbeddedDatabase(dataDir);
    expect(second.uri).toBe(database.uri);
    await database.release();
    database = second;
    expect(await countNotes(database.uri)).toBe(1);
  });

  it('is started again, with its data, when it is killed', async () => {
    const killed = await pid();
    process.kill(killed, 'SIGKILL');
    await expect.poll(() => isAlive(killed)).toBe(false);
    expect(await countNotes(database.uri)).toBe(1);
  });

  it('stops with its last user, and comes back in a moved folder with its port taken', async () => {
    const { port } = new URL(database.uri);
    const before = await pid();
    await database.release();
    await expect.poll(() => isAlive(before)).toBe(false);

    const squatter = createServer().listen(Number(port), '127.0.0.1');
    await once(squatter, 'listening');
    await rename(dataDir, (dataDir = join(root, 'moved forum')));
    database = await joinEmbeddedDatabase(dataDir);
    squatter.close();

    expect(new URL(database.uri).port).not.toBe(port);
    await withNotes(database.uri, (notes) => notes.insertOne({ text: 'written' }));
    expect(await countNotes(database.uri)).toBe(2);
  });

  it('does not mistake the original for a copy of its folder', async () => {
    const client = new mongo.MongoClient(database.uri);
    await client.db('admin').command({ fsync: 1, lock: true });
    await cp(dataDir, join(root, 'copy'), { recursive: true });
    await client.db('admin').command({ fsyncUnlock: 1 });
    await client.close();

    const copy = await joinEmbeddedDatabase(join(root, 'copy'));
    await withNotes(copy.uri, (notes) => notes.deleteMany());
    await copy.release();
    expect(await countNotes(database.uri)).toBe(2);
  });

  it('names the setting when the program is missing', async () => {
    await expect(joinEmbeddedDatabase(join(root, 'other'), join(root, 'nothing'))).rejects.toThrow(
      /MONGOD_PATH/,
    );
  });
});
