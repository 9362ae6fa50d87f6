import { mkdtemp, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoMemoryReplSet } from 'mongodb-memory-server';
import type { TestProject } from 'vitest/node';
import { findMongod } from '@api/db/embedded/find-mongod';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
  }
}

const MONGOD_ARGS = [
  '--wiredTigerCacheSizeGB=0.5',
  // Nobody reads these, and they cost processor time.
  '--quiet',
  '--setParameter=diagnosticDataCollectionEnabled=false',
];
const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 * 1024 ** 3;

/** On a disk, much of a test is waiting for new collections and commits to be flushed. */
async function fastestFolder(): Promise<string> {
  const room = await statfs(IN_MEMORY).catch(() => null);
  return room && room.bavail * room.bsize > ROOM_NEEDED ? IN_MEMORY : tmpdir();
}

/** One real replica set for the run. Each test forum takes a database of its own in it. */
export default async function startDatabase(project: TestProject): Promise<() => Promise<void>> {
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
  const dbPath = await mkdtemp(join(await fastestFolder(), 'setpoint-test-db-'));
  const replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: await findMongod() },
    replSet: { count: 1, storageEngine: 'wiredTiger', args: MONGOD_ARGS },
    instanceOpts: [{ dbPath, launchTimeout: 60_000 }],
  });
  project.provide('mongodbUri', replicaSet.getUri());
  return async () => {
    await replicaSet.stop();
    await rm(dbPath, { recursive: true, force: true });
  };
}
