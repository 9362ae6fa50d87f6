import { randomUUID } from 'node:crypto';
import { mongo } from 'mongoose';
import { inject, onTestFinished } from 'vitest';

/** One that a forum has left empty. Making collections and indexes is most of a forum's start. */
let spareUri: string | undefined;

async function onDatabase(uri: string, work: (db: mongo.Db) => Promise<unknown>): Promise<void> {
  const client = new mongo.MongoClient(uri, { maxPoolSize: 1 });
  await work(client.db()).finally(() => client.close());
}

/** The address of a database that no other test uses. */
export function newDatabaseUri(): string {
  const uri = new URL(inject('mongodbUri'));
  uri.pathname = `test-${randomUUID()}`;
  return uri.href;
}

/** The same, dropped when the test ends: hundreds of collections would slow the shared server. */
export function passingDatabaseUri(): string {
  const uri = newDatabaseUri();
  onTestFinished(() => onDatabase(uri, (db) => db.dropDatabase()));
  return uri;
}

/** The address of a database that holds no record. */
export function takeDatabase(): string {
  const uri = spareUri ?? newDatabaseUri();
  spareUri = undefined;
  return uri;
}

export async function returnDatabase(uri: string): Promise<void> {
  await onDatabase(uri, async (db) => {
    await db.command({ profile: 0 });
    for (const collection of await db.collections()) {
      // It can outlive `profile`, and MongoDB lets nothing be deleted from it.
      if (collection.collectionName === 'system.profile') await collection.drop();
      else await collection.deleteMany();
    }
  });
  spareUri = uri;
}
