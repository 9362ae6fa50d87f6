import path from 'node:path';
import { config, type Config } from '@api/config/config';
import { DiskStorage } from './disk-storage';
import type { ListedFile, Storage } from './types';

const opened = new WeakMap<Config, Promise<Storage>>();

/** The store that the settings name. */
export function storage(): Promise<Storage> {
  const settings = config();
  const store = opened.get(settings) ?? openStorage(settings);
  opened.set(settings, store);
  return store;
}

async function openStorage({ s3, dataDir }: Config): Promise<Storage> {
  if (!s3) return new DiskStorage(path.join(dataDir, 'uploads'));
  // The S3 client is large, and most forums never need it.
  const { S3Storage } = await import('./s3-storage');
  return new S3Storage(s3);
}

/** Every file that a backup must hold. */
export async function* listKeptFiles(): AsyncIterable<ListedFile> {
  const store = await storage();
  yield* store.list('files');
  yield* store.list('thumbnails');
}

/** The hosts, beside the forum itself, to which a browser sends uploads: for the content policy. */
export function uploadOrigins(): string[] {
  const { s3 } = config();
  if (!s3) return [];
  if (s3.endpoint) return [new URL(s3.endpoint).origin];
  const host = `s3.${s3.region}.amazonaws.com${s3.region.startsWith('cn-') ? '.cn' : ''}`;
  // A bucket with a dot in its name cannot be part of a host name under TLS.
  return [s3.bucket.includes('.') ? `https://${host}` : `https://${s3.bucket}.${host}`];
}
