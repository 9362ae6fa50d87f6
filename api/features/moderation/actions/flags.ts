import type { Flag } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { threadKey } from '@api/db/keys';
import { FlagModel, type FlagRecord } from '@api/db/models/flag';
import { PostModel } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { withComment } from '@api/features/threads/actions/save-comment';
import { holdPost } from '@api/features/threads/actions/save-post';
import { notFound } from '@api/system/http-errors';
import { presentFlag } from '../presenter';

type Report = Pick<FlagRecord, 'postId' | 'commentId' | 'reporterId'>;

/** A member has one flag on a post or reply: flagging it again replaces the reason. */
async function storeFlag(tx: Tx, report: Report, reason: string): Promise<Flag> {
  const flag = await FlagModel.findOneAndUpdate(
    report,
    { $set: { reason }, $setOnInsert: { _id: await nextId(FlagModel) } },
    { upsert: true, returnDocument: 'after' },
  )
    .orFail()
    .lean();
  tx.push('admin', 'admin:changed', { list: 'flags' });
  return presentFlag(flag);
}

export function flagPost(viewer: Viewer, postId: number, reason: string): Promise<Flag> {
  return transaction([threadKey(postId)], async (tx) => {
    await holdPost(postId);
    return storeFlag(tx, { postId, commentId: null, reporterId: viewer.id }, reason);
  });
}

export function flagComment(viewer: Viewer, commentId: number, reason: string): Promise<Flag> {
  return withComment(commentId, {}, (tx, { postId }) =>
    storeFlag(tx, { postId, commentId, reporterId: viewer.id }, reason),
  );
}

export function dismissFlag(admin: Viewer, id: number): Promise<void> {
  return transaction([], async (tx) => {
    const flag = await FlagModel.findByIdAndDelete(id).lean();
    if (!flag) throw notFound('Flag');
    const post = await PostModel.findById(flag.postId, 'title').lean();
    await logAdminAction(tx, admin, {
      action: 'flag.dismiss',
      postId: flag.postId,
      subject: post?.title,
    });
    tx.push('admin', 'admin:changed', { list: 'flags' });
  });
}
