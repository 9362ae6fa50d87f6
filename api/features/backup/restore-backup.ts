import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { mongo } from 'mongoose';
import { migrate } from '@api/db/migrate';
import { EventModel } from '@api/db/models/event';
import { MODELS } from '@api/db/models/list';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { storage } from '@api/storage/storage';
import type { OnProgress, Totals } from './format';
import { readEntries, verifyBackup } from './read-archive';
import { collectionNames, database } from './snapshot';

const STAGING = 'restoring.';
/** Records in these make a forum "not empty". */
const CONTENT = [PostModel.collection.name, UserModel.collection.name];

/** A running server always waits on the change stream, but for an instant between two waits. */
async function isForumRunning(): Promise<boolean> {
  const waits = { op: 'getmore', ns: `${database().databaseName}.${EventModel.collection.name}` };
  const admin = database().client.db('admin');
  for (let look = 0; look < 5; look++) {
    const pipeline = [{ $currentOp: {} }, { $match: waits }];
    const found = await admin.aggregate(pipeline, { readConcern: 'local' }).toArray();
    if (found.length > 0) return true;
    await sleep(50);
  }
  return false;
}

async function requireEmptyForum(): Promise<void> {
  for (const name of CONTENT) {
    if (await database().collection(name).findOne()) {
      throw new Error(`This forum already has ${name}. Restore into a new DATA_DIR or database.`);
    }
  }
  if (await isForumRunning()) throw new Error('This forum is running. Stop it first.');
}

function* splitRecords(bytes: Buffer): Iterable<mongo.Document> {
  for (let start = 0; start < bytes.length; start += bytes.readInt32LE(start)) {
    const record = bytes.subarray(start, start + bytes.readInt32LE(start));
    // Unpromoted, every number goes back as the type that it was.
    yield mongo.BSON.deserialize(record, { promoteValues: false });
  }
}

async function dropCollections(isDropped: (name: string) => boolean): Promise<void> {
  for (const name of (await collectionNames()).filter(isDropped)) {
    await database().dropCollection(name);
  }
}

async function stage(path: string, onProgress: OnProgress): Promise<Totals> {
  const totals = { records: 0, files: 0 };
  const store = await storage();
  for await (const entry of readEntries(path)) {
    if (entry.kind === 'records') {
      const records = [...splitRecords(await buffer(entry.body))];
      await database()
        .collection(STAGING + entry.collection)
        .insertMany(records);
      totals.records += records.length;
      onProgress(records.length);
    } else if (entry.kind === 'upload') {
      await store.write(entry.key, entry.body, entry.size);
      totals.files += 1;
      onProgress(1);
    }
  }
  return totals;
}

/** Content goes last, so that until then the forum counts as empty and a retry is allowed. */
async function swapIn(): Promise<void> {
  const names = (await collectionNames())
    .filter((name) => name.startsWith(STAGING))
    .map((name) => name.slice(STAGING.length))
    .sort((a, b) => CONTENT.indexOf(a) - CONTENT.indexOf(b));
  const own = MODELS.map((model) => model.collection.name);
  await dropCollections((name) => own.includes(name) || names.includes(name));
  for (const name of names) await database().renameCollection(STAGING + name, name);
}

/** Fills a stopped, empty forum from a backup, and migrates it to this program's format. */
export async function restoreBackup(path: string, onProgress: OnProgress): Promise<Totals> {
  await requireEmptyForum();
  await verifyBackup(path);

  // The records are loaded beside the forum's own, so a failure leaves it as it was.
  await dropCollections((name) => name.startsWith(STAGING));
  const totals = await stage(path, onProgress);
  await requireEmptyForum();
  await swapIn();
  await migrate();
  return totals;
}
