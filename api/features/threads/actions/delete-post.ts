import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import { holdPost } from '@api/access/posts';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import type { PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { retractNotifications } from '@api/features/notifications/actions/retract';
import { settleThread } from '@api/features/search-index/tasks';
import { conflict } from '@api/system/http-errors';
import { getPost } from '../queries/get-post';
import { dropFlags } from './drop-flags';
import { announcePost, savePost } from './save-post';

/** What was deleted before this can no longer be restored, and is erased. */
export function restorableSince(): Date {
  return new Date(Date.now() - LIMITS.restoreDays * 24 * 60 * 60 * 1000);
}

export async function hidePost(tx: Tx, post: PostSummary, deletedAt: Date): Promise<void> {
  const { _id: id, rev } = await savePost(tx, post, { isHidden: true, deletedAt });
  await retractNotifications(tx, post, null);
  await dropFlags(tx, post);
  tx.about(post).push(postRoom(id), 'post:deleted', { id, rev });
  tx.about(post).push('feed', 'post:deleted', { id, rev });
  announceList(tx.about(post), 'deleted');
}

export function deletePost(viewer: Viewer, id: number): Promise<void> {
  return transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await holdPost(viewer.sight, id);
    await requireAbilityOn(viewer, 'post.delete', post);
    await hidePost(tx, post, new Date());
    if (viewer.id !== post.authorId)
      await logAdminAction(tx, viewer, { action: 'post.delete', post, subject: post.title });
  });
}

export async function restorePost(viewer: Viewer, id: number): Promise<Post> {
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const before = await holdPost(viewer.sight, id, { evenIfHidden: true });
    await requireAbilityOn(viewer, 'post.restore', before);
    if (!before.deletedAt) return;
    if (before.deletedAt < restorableSince()) {
      throw conflict(`A post can be restored only within ${LIMITS.restoreDays} days`);
    }
    const post = await savePost(tx, before, { isHidden: false, deletedAt: null });
    await announcePost(tx, post, 'post:created');
    // Its replies are back too.
    tx.about(post).push(postRoom(id), 'resync', {});
    await logAdminAction(tx, viewer, { action: 'post.restore', post, subject: post.title });
    announceList(tx.about(post), 'deleted');
  });
  await settleThread(id);
  return getPost(viewer, id);
}
