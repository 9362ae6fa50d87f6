import { readStored, storedKeys } from '@web/data/storage';

// Drafts lie in local storage, each under its member and a place such as `new-post` or `reply:12`.

const ownTab = new EventTarget();

export function draftKey(memberId: number, place: string): string {
  return `draft:${memberId}:${place}`;
}

/** A draft that is missing or damaged has no fields. */
export function parseDraft<Fields>(json: string | null): Partial<Fields> {
  try {
    return (JSON.parse(json ?? '{}') as Partial<Fields> | null) ?? {};
  } catch {
    return {};
  }
}

/** A browser tells only the other tabs of a change, so this tab is told by hand. */
export function announceDraft(key: string): void {
  ownTab.dispatchEvent(new StorageEvent('storage', { key }));
}

/** Calls back when a draft whose key starts so may have changed, in any tab. Returns how to stop. */
export function watchDrafts(keyStart: string, onChange: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  function hear(event: Event): void {
    const { key } = event as StorageEvent;
    if (!key || key.startsWith(keyStart)) onChange();
  }
  ownTab.addEventListener('storage', hear, { signal });
  window.addEventListener('storage', hear, { signal });
  // A page restored by Back has missed the storage events since it was left.
  window.addEventListener('pageshow', hear, { signal });
  return () => watching.abort();
}

/** The replies of this thread that the member has begun to edit. */
export function editedReplyIds(memberId: number, postId: number): number[] {
  const start = draftKey(memberId, 'edit-reply:');
  return storedKeys()
    .filter((key) => key.startsWith(start))
    .filter((key) => parseDraft<{ postId: number }>(readStored(key)).postId === postId)
    .map((key) => Number(key.slice(start.length)))
    .sort((a, b) => a - b);
}
