import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { mongo } from 'mongoose';
import { withLease } from '@api/db/lease';
import { migrate } from '@api/db/migrate';
import { EventModel } from '@api/db/models/event';
import { LeaseModel } from '@api/db/models/lease';
import { MODELS } from '@api/db/models/list';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { storage } from '@api/storage/storage';
import type { OnProgress, Totals } from './format';
import { readEntries, verifyBackup } from './read-archive';
import { clearRestoreStep, readRestoreStep, setRestoreStep } from './restore-step';
import { collectionNames, database } from './snapshot';

const STAGING = 'restoring.';
/** Records in these make a forum "not empty". */
const CONTENT = [PostModel.collection.name, UserModel.collection.name];

/** Looks for a server's wait on the change stream. There are brief gaps, so it looks several times. */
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

async function findObstacle(): Promise<string | undefined> {
  // If an earlier restore stopped while swapping, the posts and users here came from that restore.
  if ((await readRestoreStep()) !== 'swapping') {
    for (const name of CONTENT) {
      if (await database().collection(name).findOne()) {
        return `This forum already has ${name}. Restore into a new DATA_DIR or database.`;
      }
    }
  }
  return (await isForumRunning()) ? 'This forum is running. Stop it first.' : undefined;
}

function* splitRecords(bytes: Buffer): Iterable<mongo.Document> {
  for (let start = 0; start < bytes.length; start += bytes.readInt32LE(start)) {
    const record = bytes.subarray(start, start + bytes.readInt32LE(start));
    // Without `promoteValues`, every number keeps its BSON type.
    yield mongo.BSON.deserialize(record, { promoteValues: false });
  }
}

async function dropCollections(isDropped: (name: string) => boolean): Promise<void> {
  for (const name of (await collectionNames()).filter(isDropped)) {
    await database().dropCollection(name);
  }
}

const dropStaged = (): Promise<void> => dropCollections((name) => name.startsWith(STAGING));

async function requireEmptyForum(): Promise<void> {
  const obstacle = await findObstacle();
  if (!obstacle) return;
  // An earlier restore stopped before it changed this forum. Clear it away, so the forum can start.
  if ((await readRestoreStep()) === 'loading') {
    await dropStaged();
    await clearRestoreStep();
  }
  throw new Error(obstacle);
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

async function swapIn(): Promise<void> {
  const names = (await collectionNames())
    .filter((name) => name.startsWith(STAGING))
    .map((name) => name.slice(STAGING.length));
  // The leases stay, since one of them keeps a second restore out.
  const own = MODELS.filter((model) => model !== LeaseModel).map((model) => model.collection.name);
  await dropCollections((name) => own.includes(name) || names.includes(name));
  for (const name of names) await database().renameCollection(STAGING + name, name);
}

/**
 * Fills a stopped, empty forum from a backup, and migrates it to this program's format.
 * However far an earlier attempt got, this one starts from the beginning.
 */
export async function restoreBackup(path: string, onProgress: OnProgress): Promise<Totals> {
  await verifyBackup(path);
  return withLease('restore', async () => {
    await requireEmptyForum();
    if (!(await readRestoreStep())) await setRestoreStep('loading');
    await dropStaged();
    const totals = await stage(path, onProgress);

    await requireEmptyForum();
    await setRestoreStep('swapping');
    await swapIn();
    await migrate();
    await clearRestoreStep();
    return totals;
  });
}
