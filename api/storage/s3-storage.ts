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
import { codeOf, storageError } from './storage-error';
import { checkKey, type Folder, type ListedFile, type Storage, type StoredFile } from './types';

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
      maxAttempts: 2,
      // Slow downloads each hold a connection, and must not make other requests queue.
      requestHandler: {
        connectionTimeout: 3_000,
        socketTimeout: 10_000,
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  async write(key: string, body: Readable | Buffer, size: number): Promise<void> {
    const command = new PutObjectCommand({ ...this.locate(key), Body: body, ContentLength: size });
    // The client does not notice that a body has failed, and would wait for the rest of it.
    const sending = new AbortController();
    if (!Buffer.isBuffer(body)) body.once('error', (error) => sending.abort(error));
    await this.client.send(command, { abortSignal: sending.signal }).catch((error: unknown) => {
      sending.signal.throwIfAborted();
      fail(error);
    });
  }

  async read(key: string): Promise<StoredFile | null> {
    const found = await this.client
      .send(new GetObjectCommand(this.locate(key)))
      .catch((error: unknown) => (codeOf(error) === 'NoSuchKey' ? null : fail(error)));
    return found && { body: found.Body as Readable, size: found.ContentLength ?? 0 };
  }

  async remove(key: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand(this.locate(key))).catch(fail);
  }

  async *list(folder: Folder): AsyncIterable<ListedFile> {
    let token: string | undefined;
    do {
      const query = { Bucket: this.bucket, Prefix: `${folder}/`, ContinuationToken: token };
      const page = await this.client.send(new ListObjectsV2Command(query)).catch(fail);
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

function fail(error: unknown): never {
  throw storageError(error);
}
