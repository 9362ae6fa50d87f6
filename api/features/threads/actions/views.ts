import { DAY_MS } from '@common/durations';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import type { Tx } from '@api/db/transaction';
import { updateTallies } from '@api/features/tallies/tallies';
import { WaitingViews } from '@api/features/tallies/waiting-views';
import { saveThreadCounts } from './save-counts';

async function countViews(tx: Tx, postIds: number[]): Promise<void> {
  const before = await findPosts(FULL_SIGHT, { _id: { $in: postIds } });
  if (before.length === 0) return;

  const after = before.map((post) => ({
    ...post,
    viewsCount: post.viewsCount + postIds.filter((postId) => postId === post._id).length,
  }));
  await saveThreadCounts(
    tx,
    after.map((post) => [post, { viewsCount: post.viewsCount }]),
  );
  await updateTallies(tx, before, after);
}

const views = new WaitingViews<number>({
  keysOf: (postIds) => [TALLIES_KEY, ...postIds.map(threadKey)],
  count: countViews,
});

/** Counts once for each viewer, post and UTC day. */
export function noteView(postId: number, visitor: string): void {
  views.note(`${Math.floor(Date.now() / DAY_MS)} ${postId} ${visitor}`, postId);
}

export function flushViews(stopping: AbortSignal): Promise<void> {
  return views.flush(stopping);
}
