import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import type { PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { retractNotifications } from '@api/features/notifications/actions/retract';
import { settleThread } from '@api/features/search-index/tasks';
import { conflict } from '@api/system/http-errors';
import { getPost } from '../queries/get-post';
import { dropFlags } from './drop-flags';
import { requireAuthorOrAdmin } from './input';
import { announcePost, holdPost, savePost } from './save-post';

/** What was deleted before this can no longer be restored, and is erased. */
export function restorableSince(): Date {
  return new Date(Date.now() - LIMITS.restoreDays * 24 * 60 * 60 * 1000);
}

export async function hidePost(tx: Tx, post: PostSummary, deletedAt: Date): Promise<void> {
  const { _id: id, rev } = await savePost(tx, post, { isDeleted: true, deletedAt });
  await retractNotifications(tx, id, null);
  await dropFlags(tx, { postId: id });
  tx.push(postRoom(id), 'post:deleted', { id, rev });
  tx.push('feed', 'post:deleted', { id, rev });
  tx.push('admin', 'admin:changed', { list: 'deleted' });
}

export function deletePost(viewer: Viewer, id: number): Promise<void> {
  return transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await holdPost(id);
    requireAuthorOrAdmin(viewer, post);
    await hidePost(tx, post, new Date());
    if (viewer.id !== post.authorId)
      await logAdminAction(tx, viewer, { action: 'post.delete', postId: id, subject: post.title });
  });
}

export async function restorePost(admin: Viewer, id: number): Promise<Post> {
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const before = await holdPost(id, { evenIfDeleted: true });
    if (!before.deletedAt) return;
    if (before.deletedAt < restorableSince()) {
      throw conflict(`A post can be restored only within ${LIMITS.restoreDays} days`);
    }
    const post = await savePost(tx, before, { isDeleted: false, deletedAt: null });
    await announcePost(tx, post, 'post:created');
    // Its replies are back too.
    tx.push(postRoom(id), 'resync', {});
    await logAdminAction(tx, admin, { action: 'post.restore', postId: id, subject: post.title });
    tx.push('admin', 'admin:changed', { list: 'deleted' });
  });
  await settleThread(id);
  return getPost(admin, id);
}
