import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { FORMAT_VERSION } from '@api/db/migrate';
import { checkKey } from '@api/storage/types';
import { codeOf, messageOf } from '@api/system/errors';
import {
  ARCHIVE_VERSION,
  END_ENTRY,
  LARGEST_ENTRY_BYTES,
  MANIFEST_ENTRY,
  RECORDS_ENTRY,
  UPLOADS_PREFIX,
  type Manifest,
} from './format';

export type Entry = { body: Readable } & (
  | { kind: 'manifest' | 'end' }
  | { kind: 'records'; collection: string }
  | { kind: 'upload'; key: string; size: number }
);

function identify(name: string, size: number, body: Readable): Entry {
  if (name.startsWith(UPLOADS_PREFIX)) {
    return { kind: 'upload', key: checkKey(name.slice(UPLOADS_PREFIX.length)), size, body };
  }
  if (size > LARGEST_ENTRY_BYTES) throw new Error(`its entry ${name} is too large`);
  if (name === MANIFEST_ENTRY) return { kind: 'manifest', body };
  if (name === END_ENTRY) return { kind: 'end', body };
  const collection = RECORDS_ENTRY.exec(name)?.[1];
  if (collection === undefined) throw new Error(`it holds the unknown entry ${name}`);
  return { kind: 'records', collection, body };
}

/** The entries of a backup, in order. What the caller leaves unread of one is skipped. */
export async function* readEntries(path: string): AsyncIterable<Entry> {
  // An error in any of these streams also destroys the last one, so the loop below throws it.
  const archive = pipeline(createReadStream(path), createGunzip(), extract(), () => undefined);
  for await (const entry of archive) {
    const body = Readable.from(entry, { objectMode: false });
    yield identify(entry.header.name, entry.header.size, body);
    if (!body.destroyed) await finished(body.resume());
  }
}

async function readManifest(path: string): Promise<Manifest | undefined> {
  try {
    for await (const { kind, body } of readEntries(path)) {
      return kind === 'manifest' ? ((await json(body)) as Manifest) : undefined;
    }
  } catch (error) {
    if (['ENOENT', 'EACCES'].includes(String(codeOf(error)))) throw error;
  }
  return undefined;
}

export async function isBackup(path: string): Promise<boolean> {
  return (await readManifest(path)) !== undefined;
}

/** Reads only the start of the file, and throws unless it is a backup that this program knows. */
export async function verifyManifest(path: string): Promise<void> {
  const manifest = await readManifest(path);
  if (!manifest) throw new Error(`${path} is not a Setpoint backup, or its start is damaged.`);
  if (manifest.archiveVersion > ARCHIVE_VERSION || manifest.databaseVersion > FORMAT_VERSION) {
    throw new Error(`${path} was made by a newer Setpoint. Upgrade this one first.`);
  }
}

/** Reads the whole file, gzip's checksum included, and throws unless it can be restored. */
export async function verifyBackup(path: string): Promise<void> {
  await verifyManifest(path);
  try {
    let last: Entry['kind'] | undefined;
    for await (const { kind } of readEntries(path)) last = kind;
    if (last !== 'end') throw new Error('it ends early');
  } catch (cause) {
    const message = `${path} is cut off or damaged (${messageOf(cause)}). Nothing was changed.`;
    throw new Error(message, { cause });
  }
}
