import { randomUUID } from 'node:crypto';
import { mkdir, open, opendir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { failureName, storageError } from './storage-error';
import { checkKey, type Folder, type ListedFile, type Storage, type StoredFile } from './types';

export class DiskStorage implements Storage {
  constructor(private readonly root: string) {}

  async write(key: string, body: Readable | Buffer): Promise<void> {
    const target = this.pathOf(key);
    // Written to a temporary file and renamed, so no reader sees half a file. A job removes leftovers.
    const draft = this.pathOf(`incoming/${randomUUID()}.part`);
    try {
      await mkdir(path.dirname(draft), { recursive: true });
      await mkdir(path.dirname(target), { recursive: true });
      await writeDurably(draft, body);
      await rename(draft, target);
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      throw isDiskFailure(error) ? storageError(error) : error;
    }
  }

  async read(key: string): Promise<StoredFile | null> {
    const file = await open(this.pathOf(key)).catch(nullIfMissing);
    if (!file) return null;
    const { size } = await file.stat();
    return { body: file.createReadStream(), size };
  }

  async remove(key: string): Promise<void> {
    await rm(this.pathOf(key)).catch(nullIfMissing);
  }

  async *list(folder: Folder): AsyncIterable<ListedFile> {
    const entries = await opendir(path.join(this.root, folder)).catch(nullIfMissing);
    for await (const { name } of entries ?? []) {
      // Skips hidden files, such as .DS_Store or what a network disk leaves behind.
      if (name.startsWith('.')) continue;
      const key = `${folder}/${name}`;
      const found = await stat(path.join(this.root, key)).catch(nullIfMissing);
      if (found?.isFile()) yield { key, size: found.size, modifiedAt: found.mtime };
    }
  }

  presignWrite(): Promise<null> {
    return Promise.resolve(null);
  }

  private pathOf(key: string): string {
    return path.join(this.root, checkKey(key));
  }
}

async function writeDurably(filePath: string, body: Readable | Buffer): Promise<void> {
  const file = await open(filePath, 'wx', 0o600);
  try {
    await writeFile(file, body);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Whether the disk failed, as opposed to the stream that was being stored. */
function isDiskFailure(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

function nullIfMissing(error: unknown): null {
  if (failureName(error) === 'ENOENT') return null;
  throw storageError(error);
}
