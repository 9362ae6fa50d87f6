import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { S3Config } from '@api/config/config';
import { failureName, storageError } from './storage-error';
import { checkKey, type Folder, type ListedFile, type Storage, type StoredFile } from './types';

/** How long S3 may take to start answering, retries included. */
const ANSWER_MS = 8_000;
/** A write also gets the time that its bytes take on a link of 4 Mbit/s. */
const BYTES_PER_MS = 500;
/** Long, because a download stands still while its reader's slow link catches up. */
const STALLED_MS = 120_000;

export class S3Storage implements Storage {
  private readonly client: S3Client;
  private readonly bucket: string;

  constructor({ bucket, endpoint, region, credentials }: S3Config) {
    this.bucket = bucket;
    this.client = new S3Client({
      region,
      ...(endpoint && { endpoint, forcePathStyle: true }),
      ...(credentials && { credentials }),
      // By default a presigned PUT carries the checksum of an empty body, which no file matches.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // Slow downloads each hold a connection, and must not make other requests queue.
      requestHandler: {
        connectionTimeout: 3_000,
        socketTimeout: STALLED_MS,
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  async write(key: string, body: Readable | Buffer, size: number): Promise<void> {
    const command = new PutObjectCommand({ ...this.locate(key), Body: body, ContentLength: size });
    // The client does not notice that a body has failed, and would wait for the rest of it.
    const sending = new AbortController();
    let bodyError: Error | undefined;
    if (!Buffer.isBuffer(body)) body.once('error', (error) => sending.abort((bodyError = error)));
    const limit = ANSWER_MS + size / BYTES_PER_MS;
    await inTime((options) => this.client.send(command, options), limit, sending).catch(
      (error: unknown) => {
        throw bodyError ?? storageError(error);
      },
    );
  }

  async read(key: string): Promise<StoredFile | null> {
    const command = new GetObjectCommand(this.locate(key));
    const found = await inTime((options) => this.client.send(command, options)).catch(
      (error: unknown) => (failureName(error) === 'NoSuchKey' ? null : fail(error)),
    );
    return found && { body: found.Body as Readable, size: found.ContentLength ?? 0 };
  }

  async remove(key: string): Promise<void> {
    const command = new DeleteObjectCommand(this.locate(key));
    await inTime((options) => this.client.send(command, options)).catch(fail);
  }

  async *list(folder: Folder): AsyncIterable<ListedFile> {
    let token: string | undefined;
    do {
      const query = { Bucket: this.bucket, Prefix: `${folder}/`, ContinuationToken: token };
      const command = new ListObjectsV2Command(query);
      const page = await inTime((options) => this.client.send(command, options)).catch(fail);
      for (const { Key, Size = 0, LastModified = new Date() } of page.Contents ?? []) {
        if (Key && !Key.endsWith('/')) yield { key: Key, size: Size, modifiedAt: LastModified };
      }
      token = page.NextContinuationToken;
    } while (token);
  }

  presignWrite(key: string, seconds: number, size?: number): Promise<string> {
    const command = new PutObjectCommand({ ...this.locate(key), ContentLength: size });
    return getSignedUrl(this.client, command, { expiresIn: seconds }).catch(fail);
  }

  private locate(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: checkKey(key) };
  }
}

/** Gives up on a request that is not answered in time. The answer's body may take longer. */
async function inTime<T>(
  send: (options: { abortSignal: AbortSignal }) => Promise<T>,
  limitMs = ANSWER_MS,
  request = new AbortController(),
): Promise<T> {
  const timer = setTimeout(() => request.abort(), limitMs);
  try {
    return await send({ abortSignal: request.signal });
  } finally {
    clearTimeout(timer);
  }
}

function fail(error: unknown): never {
  throw storageError(error);
}
