import { LRUCache } from 'lru-cache';
import type { Room } from '@common/live/events';
import { batched, batchedById } from '@api/db/batch';
import type { Change, Topic } from '@api/db/models/event';
import { UserModel } from '@api/db/models/user';
import { commits } from '@api/db/transaction';
import { stream, streamPosition } from './stream';

// The one cache. It holds only what is the same for all who have one sight.

/** An entry lasts until an event goes to its room, or its topic is touched. */
type Source = Room | Topic;

interface Entry {
  sources: Source[];
  value: Promise<object>;
}

interface Writer {
  wroteAt: number;
}

/** Counted roughly in characters of JSON. Objects and encoded bytes take a few times as much memory. */
export const CACHE_SIZE = 24 * 2 ** 20;
const ENTRY_OVERHEAD = 500;
const VALUE_OVERHEAD = 16;

const keysBySource = new Map<Source, Set<string>>();

const entries = new LRUCache<string, Entry>({
  maxSize: CACHE_SIZE,
  maxEntrySize: CACHE_SIZE / 4,
  // For what changes with no event, such as the date.
  ttl: 60_000,
  onInsert({ sources }, key) {
    for (const source of sources) {
      keysBySource.set(source, (keysBySource.get(source) ?? new Set<string>()).add(key));
    }
  },
  dispose({ sources }, key) {
    for (const source of sources) {
      const keys = keysBySource.get(source);
      keys?.delete(key);
      if (keys?.size === 0) keysBySource.delete(source);
    }
  },
});

function invalidate(change: Change): void {
  if ('topic' in change) drop(change.topic);
  else if (change.to === 'everyone') entries.clear();
  else if (change.name !== 'typing') drop(change.to);
}

function drop(source: string): void {
  for (const key of [...(keysBySource.get(source as Source) ?? [])]) entries.delete(key);
}

/** It copies no text, so a long one costs no more to measure than a short one. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return VALUE_OVERHEAD + value.length;
  if (typeof value !== 'object' || value === null) return VALUE_OVERHEAD;
  return Object.values(value).reduce((sum: number, part) => sum + sizeOf(part), VALUE_OVERHEAD);
}

let lastCommitTime = 0;

stream.on('change', invalidate).on('broken', () => entries.clear());
commits.on('commit', (changes, time) => {
  lastCommitTime = Math.max(lastCommitTime, time);
  changes.forEach(invalidate);
});

const noteWriter = batched(async (ids: number[]) => {
  await UserModel.updateMany({ _id: { $in: ids } }, { $max: { wroteAt: lastCommitTime } });
  return ids;
});

/** Notes a member's write where every server will see it, before they are told that it is done. */
export async function recordWrite({ id, wroteAt }: Writer & { id: number }): Promise<void> {
  if (lastCommitTime > wroteAt) await noteWriter(id);
}

/**
 * The value that `load` gives, shared between requests: treat it as read-only, and never use it
 * in a transaction. A member whose last write this server has not heard of yet gets a fresh one.
 */
export function cachedForAll<T extends object>(
  source: Source | Source[],
  name: string,
  reader: Writer | null,
  load: () => Promise<T>,
): Promise<T> {
  const position = streamPosition();
  if (position === null || (reader?.wroteAt ?? 0) > position) return load();

  const key = `${String(source)} ${name}`;
  const held = entries.get(key);
  // Each key is always loaded with the same type, so the cast is safe.
  if (held) return held.value as Promise<T>;

  // Stored while still loading: simultaneous readers share it, and a change meanwhile drops it.
  // Wrapped, since a Mongoose query would run again for each reader that awaits it.
  const value = Promise.resolve(load());
  const entry = { sources: [source].flat(), value };
  const size = key.length + ENTRY_OVERHEAD;
  entries.set(key, entry, { size });
  value
    .then((loaded) => {
      if (entries.peek(key) !== entry) return;
      entries.set(key, { ...entry }, { size: size + sizeOf(loaded) });
    })
    .catch(() => entries.peek(key) === entry && entries.delete(key));
  return value;
}

/** The same, with one copy for each sight. `load` must read with the reader's. */
export function cached<T extends object>(
  source: Source | Source[],
  name: string,
  reader: Writer & { sight: { key: string } },
  load: () => Promise<T>,
): Promise<T> {
  return cachedForAll(source, `${reader.sight.key}/${name}`, reader, load);
}

/** Like `map`, but a cached list in which nothing changes stays itself, with its encoded forms. */
export function copyChanged<T>(shared: T[], change: (item: T) => T): T[] {
  const changed = shared.map(change);
  return changed.every((item, at) => item === shared[at]) ? shared : changed;
}

type LookUp<T> = (
  reader: Writer | null,
  ids: number[],
  sourceOf?: (id: number) => Source,
) => Promise<Map<number, T | undefined>>;

/**
 * Returns the look-up of single records that many answers are made of. With no source, a record must
 * change only together with an event to everyone. Those that are not cached share one query.
 */
export function cachedById<T extends { _id: number }>(
  kind: string,
  find: (ids: number[]) => Promise<T[]>,
): LookUp<T> {
  const findWithOthers = batchedById(find, { most: 250 });
  return async (reader, ids, sourceOf) => {
    const found = [...new Set(ids)].map((id) =>
      cachedForAll(sourceOf?.(id) ?? [], `${kind} ${id}`, reader, () =>
        findWithOthers(id).then((record) => [id, record] as const),
      ),
    );
    return new Map(await Promise.all(found));
  };
}

export function cachedSize(): number {
  return entries.calculatedSize;
}
