import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import { storageError } from '@api/storage/storage-error';
import type { StoredFile } from '@api/storage/types';
import { isImageType, prepareImage, type PreparedImage } from './images';

export const UNKNOWN_TYPE = 'application/octet-stream';
const SAMPLE_BYTES = 4_100;

export interface CheckedFile {
  /** What to keep. Only pictures are held in memory, since a controller project can be large. */
  body: Readable | Buffer;
  size: number;
  contentType: string;
  extension?: string;
  image: PreparedImage | null;
}

/** Finds out from its bytes what a file is. Its name and its sender's word count for nothing. */
export async function checkFile({ body, size }: StoredFile): Promise<CheckedFile> {
  const { sample, whole } = await peek(body);
  const type = await fileTypeFromBuffer(sample).catch(() => undefined);
  const facts = { contentType: type?.mime ?? UNKNOWN_TYPE, extension: type?.ext };
  if (!isImageType(facts.contentType)) return { ...facts, body: whole, size, image: null };

  const bytes = await buffer(whole);
  const image = await prepareImage(bytes, facts.contentType);
  if (!image) return { ...facts, contentType: UNKNOWN_TYPE, body: bytes, size, image };
  return { ...facts, body: image.bytes, size: image.bytes.length, image };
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
