import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack, type Pack } from 'tar-stream';
import { MigrationModel } from '@api/db/models/migration';
import { listKeptFiles, storage } from '@api/storage/storage';
import { writeWhole } from './draft';
import {
  ARCHIVE_VERSION,
  END_ENTRY,
  MANIFEST_ENTRY,
  UPLOADS_PREFIX,
  type Manifest,
  type OnProgress,
  type Totals,
} from './format';
import { isBackup } from './read-archive';
import { readSnapshot } from './snapshot';

function addEntry(archive: Pack, name: string, content: Buffer | string): Promise<void> {
  return new Promise((resolve, reject) => {
    archive.entry({ name }, content, (error) => (error ? reject(error) : resolve()));
  });
}

async function fill(archive: Pack, manifest: Manifest, onProgress: OnProgress): Promise<Totals> {
  const totals = { records: 0, files: 0 };
  await addEntry(archive, MANIFEST_ENTRY, JSON.stringify(manifest));

  for await (const { collection, records } of readSnapshot()) {
    const name = `database/${collection}/${totals.records}.bson`;
    await addEntry(archive, name, Buffer.concat(records));
    totals.records += records.length;
    onProgress(records.length);
  }

  // A file is stored before its record and never changes, so the snapshot's files are all here.
  const store = await storage();
  for await (const { key } of listKeptFiles()) {
    const file = await store.read(key);
    if (!file) continue;
    await pipeline(file.body, archive.entry({ name: UPLOADS_PREFIX + key, size: file.size }));
    totals.files += 1;
    onProgress(1);
  }

  await addEntry(archive, END_ENTRY, '');
  archive.finalize();
  return totals;
}

async function describeForum(): Promise<Manifest> {
  const latest = await MigrationModel.findOne().sort({ _id: -1 }).lean();
  if (!latest) throw new Error('There is no forum to back up. Check DATA_DIR and MONGODB_URI.');
  const createdAt = new Date().toISOString();
  return { archiveVersion: ARCHIVE_VERSION, databaseVersion: latest._id, createdAt };
}

/** Writes the database as it is at one instant, and the uploads. An earlier backup is replaced. */
export async function writeBackup(path: string, onProgress: OnProgress): Promise<Totals> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isBackup(path))))) {
    throw new Error(`${path} exists and is not a backup. Choose another name.`);
  }
  const manifest = await describeForum();

  return writeWhole(path, async (output) => {
    const archive = pack();
    try {
      const [totals] = await Promise.all([
        fill(archive, manifest, onProgress),
        pipeline(archive, createGzip({ level: 3 }), output),
      ]);
      return totals;
    } finally {
      archive.destroy();
    }
  });
}
