import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { config } from '@api/config/config';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { ViewModel } from '@api/db/models/view';
import { transaction, type Tx } from '@api/db/transaction';
import { updateTallies } from '@api/features/tallies/tallies';
import { saveThreadCounts } from './save-post';

// Reading a post writes nothing. Views wait here, and a job stores them in batches.

const VIEWS_PER_BATCH = 200;
const MOST_WAITING = 50_000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Post ids by view id. */
const waiting = new Map<string, number>();
/** Saves asking the database about a view that this server has already seen. */
const seen = new LRUCache<string, true>({ max: 50_000 });

/** Counts once for each viewer, post and UTC day. */
export function noteView(postId: number, visitor: string): void {
  // A keyed hash, so that the stored record does not tell who read what.
  const viewId = createHmac('sha256', config().sessionSecret)
    .update(`${Math.floor(Date.now() / DAY_MS)} ${postId} ${visitor}`)
    .digest('base64url');
  if (seen.has(viewId) || waiting.size >= MOST_WAITING) return;
  seen.set(viewId, true);
  waiting.set(viewId, postId);
}

async function storeViews(tx: Tx, views: [viewId: string, postId: number][]): Promise<void> {
  const stored = new Set(
    await ViewModel.distinct('_id', { _id: { $in: views.map(([id]) => id) } }),
  );
  const fresh = views.filter(([id]) => !stored.has(id));
  const before = await findPosts(FULL_SIGHT, { _id: { $in: fresh.map(([, postId]) => postId) } });
  if (before.length === 0) return;

  const after = before.map((post) => ({
    ...post,
    viewsCount: post.viewsCount + fresh.filter(([, postId]) => postId === post._id).length,
  }));
  await saveThreadCounts(
    tx,
    after.map((post) => [post, { viewsCount: post.viewsCount }]),
  );
  await ViewModel.insertMany(
    fresh.map(([_id]) => ({ _id, createdAt: new Date() })),
    { lean: true },
  );
  await updateTallies(tx, before, after);
}

export async function flushViews(stopping: AbortSignal): Promise<void> {
  const views = [...waiting];
  while (views.length > 0) {
    const batch = views.splice(0, VIEWS_PER_BATCH);
    const keys = [TALLIES_KEY, ...batch.map(([, postId]) => threadKey(postId))];
    await transaction(keys, (tx) => storeViews(tx, batch));
    for (const [viewId] of batch) waiting.delete(viewId);
    if (stopping.aborted) return;
  }
}
