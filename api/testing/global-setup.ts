import { MongoMemoryReplSet } from 'mongodb-memory-server';
import type { TestProject } from 'vitest/node';
import { findMongod } from '@api/db/embedded/find-mongod';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
  }
}

/** One real replica set for the run. Each test forum takes a database of its own in it. */
export default async function startDatabase(project: TestProject): Promise<() => Promise<void>> {
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
  const replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: await findMongod() },
    replSet: { count: 1, storageEngine: 'wiredTiger', args: ['--wiredTigerCacheSizeGB', '0.5'] },
    instanceOpts: [{ launchTimeout: 60_000 }],
  });
  project.provide('mongodbUri', replicaSet.getUri());
  return async () => {
    await replicaSet.stop();
  };
}
