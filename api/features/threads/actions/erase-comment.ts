import { postRoom } from '@common/live/events';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { CommentModel } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { indexLaterPassages } from '@api/features/search-index/tasks';
import { eraseFiles } from '@api/features/uploads/claims';
import { adminRequired } from '@api/system/http-errors';
import { hideComment } from './delete-comment';
import { eraseEvents, LONG_AGO } from './erase-post';
import { withComment } from './save-comment';

export async function eraseDeletedComment(postId: number, commentId: number): Promise<void> {
  await eraseFiles({ postId, commentId });
  await indexLaterPassages({ postId, commentId });
  await transaction([threadKey(postId)], async (tx) => {
    await LikeModel.deleteMany({ postId, commentId });
    await CommentModel.deleteOne({ _id: commentId });
    const answers = await CommentModel.updateMany(
      { postId, parentId: commentId },
      { parentId: null, $inc: { rev: 1 } },
    );
    if (answers.modifiedCount > 0) tx.push(postRoom(postId), 'resync', {});
  });
}

export async function eraseComment(viewer: Viewer, id: number): Promise<void> {
  if (!viewer.isAdmin) throw adminRequired();
  const postId = await withComment(
    id,
    { keys: [TALLIES_KEY], evenIfDeleted: true },
    async (tx, comment, post) => {
      await hideComment(tx, comment, post, LONG_AGO);
      await logAdminAction(tx, viewer, {
        action: 'comment.erase',
        postId: post._id,
        commentId: id,
      });
      return post._id;
    },
  );
  await eraseEvents(postId);
  await eraseDeletedComment(postId, id);
}
