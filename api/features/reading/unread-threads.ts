import type { PostFilters, UnreadThreads } from '@common/schemas/posts';
import { joinMarks } from '@common/unread';
import { findPosts } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import { notificationsKey, userKey } from '@api/db/keys';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { markThreadsRead } from '@api/features/notifications/actions/mark-read';
import { selectPosts } from '@api/features/threads/queries/selection';
import { loadThreadStates, storeThreadStates } from '@api/features/watches/thread-states';

const THREADS_PER_BATCH = 200;

export async function countUnreadThreads(
  viewer: Viewer,
  filters: PostFilters,
): Promise<UnreadThreads> {
  const selection = await selectPosts(viewer, { ...filters, unread: true });
  return { count: (await selection?.count()) ?? 0 };
}

function markBatchRead({ id: userId, sight }: Viewer, postIds: number[]): Promise<void> {
  return transaction([notificationsKey(userId)], async (tx) => {
    const posts = await findPosts(sight, { _id: { $in: postIds } }, { fields: 'replySequence' });
    if (posts.length === 0) return;
    const stateOf = await loadThreadStates(postIds.map((postId) => ({ userId, postId })));
    await storeThreadStates(
      posts.map(({ _id: postId, replySequence }) => {
        const state = stateOf({ userId, postId });
        return { ...state, ...joinMarks(state, { readPosition: replySequence }) };
      }),
    );
    await markThreadsRead(tx, userId, postIds);
  });
}

/** With no filter, threads that the member never opened stop being new as well. */
export async function markAllRead(viewer: Viewer, filters: PostFilters): Promise<void> {
  const caughtUpAt = new Date();
  const selection = await selectPosts(viewer, { ...filters, unread: true });
  const ids = selection
    ? await findPosts(viewer.sight, selection.filter).distinct<string, number>('_id')
    : [];
  for (let at = 0; at < ids.length; at += THREADS_PER_BATCH)
    await markBatchRead(viewer, ids.slice(at, at + THREADS_PER_BATCH));

  await transaction([userKey(viewer.id)], async (tx) => {
    // One event for all threads, however many they are.
    tx.push(`member:${viewer.id}`, 'resync', {});
    if (Object.values(filters).some(Boolean)) return;
    await UserModel.updateOne({ _id: viewer.id }, { caughtUpAt });
    tx.push(`member:${viewer.id}`, 'account:changed', {});
  });
}
