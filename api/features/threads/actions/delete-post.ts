import { LIMITS } from '@common/limits';
import type { Post } from '@common/schemas/posts';
import { audiencesOf } from '@api/access/held';
import { reservePost } from '@api/access/posts';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import type { PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { allowAgain } from '@api/features/newcomers/judge';
import {
  removeNotifications,
  retractNotifications,
} from '@api/features/notifications/actions/retract';
import { tellAuthor } from '@api/features/notifications/actions/staff';
import { settleThread } from '@api/features/search-index/tasks';
import { conflict } from '@api/system/http-errors';
import { getPost } from '../queries/get-post';
import { restorableSince } from '../restorable';
import { dropFlags } from './drop-flags';
import { announceQueue } from './hold';
import { announcePost, savePost } from './save-post';

/** Takes a post from all who could see it as it was, and their notifications of it too. */
export async function takePostBack(tx: Tx, before: PostSummary, rev: number): Promise<void> {
  const gone = { id: before._id, rev };
  await retractNotifications(tx, before, null);
  for (const to of audiencesOf(before)) tx.about(before).push(to, 'post:deleted', gone);
  if (before.hold) announceQueue(tx, before);
  else tx.about(before).push('feed', 'post:deleted', gone);
}

export async function hidePost(tx: Tx, post: PostSummary, deletedAt: Date): Promise<void> {
  const { rev } = await savePost(tx, post, { isHidden: true, deletedAt });
  await takePostBack(tx, post, rev);
  await dropFlags(tx, post);
  announceList(tx.about(post), 'deleted');
}

export function deletePost(viewer: Viewer, id: number): Promise<void> {
  return transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await reservePost(viewer.sight, id, { heldFor: viewer });
    await requireAbilityOn(viewer, 'post.delete', post);
    await hidePost(tx, post, new Date());
    const { authorId } = post;
    if (viewer.id === authorId) return allowAgain('post', post);
    await logAdminAction(tx, viewer, { action: 'post.delete', post, subject: post.title });
    await tellAuthor(tx, 'staff_delete_post', viewer.id, { post, commentId: null, authorId });
  });
}

export async function restorePost(viewer: Viewer, id: number): Promise<Post> {
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const before = await reservePost(viewer.sight, id, { evenIfHidden: true });
    await requireAbilityOn(viewer, 'post.restore', before);
    if (!before.deletedAt) return;
    if (before.deletedAt < restorableSince()) {
      throw conflict(`A post can be restored only within ${LIMITS.restoreDays} days`);
    }
    // What was rejected waits for review again.
    const post = await savePost(tx, before, { isHidden: before.hold !== null, deletedAt: null });
    await removeNotifications(tx, post, { type: 'staff_delete_post' });
    await announcePost(tx, post, 'post:created');
    // Its replies are back too.
    for (const to of audiencesOf(post)) tx.about(post).push(to, 'resync', {});
    await logAdminAction(tx, viewer, { action: 'post.restore', post, subject: post.title });
    announceList(tx.about(post), 'deleted');
  });
  await settleThread(id);
  return getPost(viewer, id);
}
