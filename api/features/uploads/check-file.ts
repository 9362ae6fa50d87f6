import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileTypeFromBuffer } from 'file-type';
import { storageError } from '@api/storage/storage-error';
import type { StoredFile } from '@api/storage/types';
import { HttpError } from '@api/system/http-errors';
import { isPictureType, type Dimensions, type PictureType } from './pictures/job';
import { preparePicture } from './pictures/prepare';

export const UNKNOWN_TYPE = 'application/octet-stream';
const SAMPLE_BYTES = 4_100;

/** What to keep. No file is held in memory, since it can be large. */
export interface CheckedFile extends StoredFile {
  contentType: string;
  extension?: string;
  /** The thumbnail is WebP. */
  image: (Dimensions & { thumbnail: StoredFile }) | null;
}

/**
 * Finds out from its bytes what a file is. Its name and its sender's word count for nothing.
 * The result can be read until `keep` ends.
 */
export async function withCheckedFile<T>(
  { body, size }: StoredFile,
  keep: (file: CheckedFile) => Promise<T>,
): Promise<T> {
  const { sample, whole } = await peek(body);
  const type = await fileTypeFromBuffer(sample).catch(() => undefined);
  const { mime: contentType = UNKNOWN_TYPE, ext: extension } = type ?? {};
  if (!isPictureType(contentType))
    return keep({ contentType, extension, body: whole, size, image: null });

  const folder = await mkdtemp(resolve(tmpdir(), 'setpoint-picture-')).catch(failStorage);
  try {
    return await keep({ extension, ...(await checkPicture(whole, contentType, folder)) });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function checkPicture(
  body: Readable,
  contentType: PictureType,
  folder: string,
): Promise<CheckedFile> {
  const paths = {
    original: join(folder, 'original'),
    cleaned: join(folder, 'cleaned'),
    thumbnail: join(folder, 'thumbnail'),
  };
  await pipeline(body, createWriteStream(paths.original)).catch(failStorage);
  const { keep, dimensions } = await preparePicture({ contentType, paths });
  const file = await fileAt(paths[keep]);
  if (!dimensions) return { ...file, contentType: UNKNOWN_TYPE, image: null };
  return {
    ...file,
    contentType,
    image: { ...dimensions, thumbnail: await fileAt(paths.thumbnail) },
  };
}

/** Opened when it is first read, so a failure before that leaves nothing to close. */
async function fileAt(path: string): Promise<StoredFile> {
  async function* read(): AsyncGenerator<Buffer> {
    yield* readChunks(createReadStream(path));
  }
  return { body: Readable.from(read(), { objectMode: false }), size: (await stat(path)).size };
}

function failStorage(error: unknown): never {
  throw error instanceof HttpError ? error : storageError(error);
}

/** Reads the start of a stream without using it up. */
async function peek(body: Readable): Promise<{ sample: Buffer; whole: Readable }> {
  const chunks = readChunks(body);
  let sample = Buffer.alloc(0);
  while (sample.length < SAMPLE_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    sample = Buffer.concat([sample, next.value]);
  }
  async function* fromTheStart(): AsyncGenerator<Buffer> {
    yield sample;
    yield* chunks;
  }
  return { sample, whole: Readable.from(fromTheStart(), { objectMode: false }) };
}

async function* readChunks(body: Readable): AsyncGenerator<Buffer, void> {
  try {
    for await (const chunk of body) yield chunk as Buffer;
  } catch (error) {
    throw storageError(error);
  }
}
