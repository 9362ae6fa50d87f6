import { reservePost } from '@api/access/posts';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PostModel } from '@api/db/models/post';
import { eraseEvents, transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { tellOfErasure } from '@api/features/notifications/actions/staff';
import { unindexThread } from '@api/features/search-index/indexing';
import { settleThread } from '@api/features/search-index/tasks';
import { removeUnusedTags } from '@api/features/tags/actions';
import { eraseFiles } from '@api/features/uploads/claims';
import { hidePost } from './delete-post';
import { reopenDuplicatesOf } from './reopen-post';

/** Dating the deletion back prevents a restore, and lets the sweep finish an interrupted erasure. */
export const LONG_AGO = new Date(0);

/** Removes a deleted post with all that belongs to it. A thread is too large for one transaction. */
export async function eraseDeletedPost(postId: number, stopping?: AbortSignal): Promise<void> {
  await eraseFiles({ postId, commentId: null });
  await reopenDuplicatesOf(postId);
  await releaseBelongings('posts', postId);
  await transaction([threadKey(postId), TALLIES_KEY], async (tx) => {
    const post = await PostModel.findByIdAndDelete(postId).select('tagIds').lean();
    await removeUnusedTags(post?.tagIds ?? []);
    await unindexThread(tx, postId);
  });
  await settleThread(postId, stopping);
}

export async function erasePost(viewer: Viewer, id: number): Promise<void> {
  requireAbility(viewer, 'post.erase');
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await reservePost(viewer.sight, id, { evenIfHidden: true });
    await hidePost(tx, post, LONG_AGO);
    await logAdminAction(tx, viewer, { action: 'post.erase', post });
    if (!post.deletedAt)
      await tellOfErasure(tx, 'staff_delete_post', viewer.id, post, post.authorId);
  });
  await eraseEvents(id);
  await eraseDeletedPost(id);
}
