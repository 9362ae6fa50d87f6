import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { CommentModel } from '@api/db/models/comment';
import { EventModel } from '@api/db/models/event';
import { LikeModel } from '@api/db/models/like';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { ThreadStateModel } from '@api/db/models/watch';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { unindexThread } from '@api/features/search-index/indexing';
import { settleThread } from '@api/features/search-index/tasks';
import { removeUnusedTags } from '@api/features/tags/actions';
import { eraseFiles } from '@api/features/uploads/claims';
import { adminRequired } from '@api/system/http-errors';
import { hidePost } from './delete-post';
import { holdPost } from './save-post';

/** A deletion this old cannot be restored, and the sweep finishes an erasure that is cut short. */
export const LONG_AGO = new Date(0);

/** Events hold copies of the text. Servers read them from the oplog, so none misses one. */
export async function eraseEvents(postId: number): Promise<void> {
  await EventModel.deleteMany({
    $or: [{ 'changes.payload.id': postId }, { 'changes.payload.postId': postId }],
  });
}

/** Removes a deleted post with all that belongs to it. A thread is too large for one transaction. */
export async function eraseDeletedPost(postId: number, stopping?: AbortSignal): Promise<void> {
  await eraseFiles({ postId, commentId: null });
  await NotificationModel.deleteMany({ postId });
  await LikeModel.deleteMany({ postId });
  await ThreadStateModel.deleteMany({ postId });
  await CommentModel.deleteMany({ postId });
  await transaction([threadKey(postId), TALLIES_KEY], async (tx) => {
    const post = await PostModel.findByIdAndDelete(postId).select('tagIds').lean();
    await removeUnusedTags(post?.tagIds ?? []);
    await unindexThread(tx, postId);
  });
  await settleThread(postId, stopping);
}

export async function erasePost(viewer: Viewer, id: number): Promise<void> {
  if (!viewer.isAdmin) throw adminRequired();
  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    await hidePost(tx, await holdPost(id, { evenIfDeleted: true }), LONG_AGO);
    await logAdminAction(tx, viewer, { action: 'post.erase', postId: id });
  });
  await eraseEvents(id);
  await eraseDeletedPost(id);
}
