import type { Flag } from '@common/schemas/moderation';
import { findCommentsOf } from '@api/access/comments';
import { findPosts, holdPost } from '@api/access/posts';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { threadKey } from '@api/db/keys';
import { FlagModel, type FlagRecord } from '@api/db/models/flag';
import type { PostPlace } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { withComment } from '@api/features/threads/actions/save-comment';
import { notFound } from '@api/system/http-errors';
import { presentFlag } from '../presenter';

type Report = Pick<FlagRecord, 'postId' | 'commentId' | 'reporterId'>;

/** A member has one flag on a post or reply: flagging it again replaces the reason. */
async function storeFlag(tx: Tx, post: PostPlace, report: Report, reason: string): Promise<Flag> {
  const flag = await FlagModel.findOneAndUpdate(
    report,
    { $set: { reason }, $setOnInsert: { _id: await nextId(FlagModel) } },
    { upsert: true, returnDocument: 'after' },
  )
    .orFail()
    .lean();
  announceList(tx.about(post), 'flags');
  return presentFlag(flag);
}

export function flagPost(viewer: Viewer, postId: number, reason: string): Promise<Flag> {
  return transaction([threadKey(postId)], async (tx) => {
    const post = await holdPost(viewer.sight, postId);
    return storeFlag(tx, post, { postId, commentId: null, reporterId: viewer.id }, reason);
  });
}

export function flagComment(viewer: Viewer, commentId: number, reason: string): Promise<Flag> {
  return withComment(viewer, commentId, {}, (tx, { postId }, post) =>
    storeFlag(tx, post, { postId, commentId, reporterId: viewer.id }, reason),
  );
}

export function dismissFlag(viewer: Viewer, id: number): Promise<void> {
  return transaction([], async (tx) => {
    const flag = await FlagModel.findByIdAndDelete(id).lean();
    const [post] = flag ? await findPosts(viewer.sight, { _id: flag.postId }) : [];
    if (!flag || !post) throw notFound('Flag');
    const [comment] = flag.commentId
      ? await findCommentsOf(post, { _id: flag.commentId }, 'authorId')
      : [];
    requireAbility(viewer, 'flag.dismiss', comment ?? post);
    await logAdminAction(tx, viewer, { action: 'flag.dismiss', post, subject: post.title });
    announceList(tx.about(post), 'flags');
  });
}
