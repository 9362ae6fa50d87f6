import type { Readable } from 'node:stream';

export interface StoredFile {
  body: Readable;
  size: number;
}

export interface ListedFile {
  key: string;
  size: number;
  modifiedAt: Date;
}

/** Checked files and their thumbnails are kept. What arrives waits in `incoming` until checked. */
const FOLDERS = ['files', 'thumbnails', 'incoming'] as const;
export type Folder = (typeof FOLDERS)[number];

/** Where the bytes of uploads live. A key is `folder/name`. */
export interface Storage {
  /** Stores the whole of `body`, which is `size` bytes long, or nothing. */
  write(key: string, body: Readable | Buffer, size: number): Promise<void>;
  /** Null if there is no such file. The caller consumes or destroys the stream. */
  read(key: string): Promise<StoredFile | null>;
  /** Safe to repeat. */
  remove(key: string): Promise<void>;
  list(folder: Folder): AsyncIterable<ListedFile>;
  /** An address at which a client can PUT the file itself; null if the store has none. */
  presignWrite(key: string, seconds: number, size?: number): Promise<string | null>;
}

const KEY = new RegExp(`^(${FOLDERS.join('|')})/[\\w-][\\w.-]*$`);

/** Keys also come from backup files, so none may lead out of the store. */
export function checkKey(key: string): string {
  if (!KEY.test(key)) throw new Error(`"${key}" is not the name of a stored file`);
  return key;
}
