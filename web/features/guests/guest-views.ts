import { readStored, writeStored } from '@web/data/storage';

const KEY = 'anonymous-views';

function viewedPostIds(): unknown[] {
  try {
    const record = JSON.parse(readStored(KEY) ?? '{}') as { viewedPostIds?: unknown };
    return Array.isArray(record.viewedPostIds) ? record.viewedPostIds : [];
  } catch {
    return [];
  }
}

/** A limit of 0 means no limit. A post that was opened before can always be opened again. */
export function mayGuestOpen(postId: number, limit: number): boolean {
  const viewed = viewedPostIds();
  return limit === 0 || viewed.length < limit || viewed.includes(postId);
}

export function recordGuestView(postId: number): void {
  const ids = [...new Set([...viewedPostIds(), postId])];
  writeStored(KEY, JSON.stringify({ viewedPostIds: ids, count: ids.length }));
}

export function forgetGuestViews(): void {
  writeStored(KEY, null);
}
