import type { Flag } from '@common/schemas/moderation';
import { findComments } from '@api/access/comments';
import { reservePost } from '@api/access/posts';
import { requireAbility } from '@api/access/require';
import { FULL_SIGHT, sees } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { FlagModel } from '@api/db/models/flag';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { removeNotifications } from '@api/features/notifications/actions/retract';
import { tellStaff } from '@api/features/notifications/actions/staff';
import { approveComment } from '@api/features/review/approve-comment';
import { approvePost } from '@api/features/review/approve-post';
import type { Located } from '@api/features/revisions/writing';
import { withComment } from '@api/features/threads/actions/save-comment';
import { notFound } from '@api/system/http-errors';
import { presentFlag } from '../presenter';
import { hideIfFlaggedEnough } from './hide-flagged';

/** A member has one flag on a post or reply: flagging it again replaces the reason. */
async function storeFlag(tx: Tx, viewer: Viewer, flagged: Located, reason: string): Promise<Flag> {
  const { post, place, writing } = flagged;
  const flag = await FlagModel.findOneAndUpdate(
    { ...place, reporterId: viewer.id },
    { $set: { reason }, $setOnInsert: { _id: await nextId(FlagModel) } },
    { upsert: true, returnDocument: 'after' },
  )
    .orFail()
    .lean();
  announceList(tx.about(post), 'flags');
  if (!(await hideIfFlaggedEnough(tx, viewer, flagged))) {
    const { authorId } = writing;
    await tellStaff(tx, 'flag', viewer.id, { post, commentId: place.commentId, authorId });
  }
  return presentFlag(flag);
}

export function flagPost(viewer: Viewer, postId: number, reason: string): Promise<Flag> {
  return transaction([threadKey(postId), TALLIES_KEY], async (tx) => {
    const post = await reservePost(viewer.sight, postId);
    return storeFlag(
      tx,
      viewer,
      { post, place: { postId, commentId: null }, writing: post },
      reason,
    );
  });
}

export function flagComment(viewer: Viewer, commentId: number, reason: string): Promise<Flag> {
  return withComment(viewer, commentId, { keys: [TALLIES_KEY] }, (tx, writing, post) =>
    storeFlag(tx, viewer, { post, place: { postId: post._id, commentId }, writing }, reason),
  );
}

/** To dismiss the last flag on what flags have hidden is to approve it. */
export async function dismissFlag(viewer: Viewer, id: number): Promise<void> {
  const cleared = await transaction([], async (tx) => {
    const flag = await FlagModel.findByIdAndDelete(id).lean();
    // A write to the thread, so that of two last flags dismissed at once, one is seen to be the last.
    const post = flag && (await reservePost(FULL_SIGHT, flag.postId, { evenIfHidden: true }));
    if (!post || !sees(viewer.sight, post.sectionId)) throw notFound('Flag');
    const { postId, commentId } = flag;
    const [comment] = commentId
      ? await findComments(viewer.sight, { _id: commentId }, { fields: 'authorId hold' })
      : [];
    const flagged = comment ?? post;
    requireAbility(viewer, 'flag.dismiss', flagged);
    await logAdminAction(tx, viewer, { action: 'flag.dismiss', post, subject: post.title });
    announceList(tx.about(post), 'flags');
    if (flagged.hold) announceList(tx.about(post), 'review');
    if (await FlagModel.exists({ postId, commentId })) return null;
    await removeNotifications(tx, post, { commentId, type: 'flag' });
    // A reply in a held thread waits in the queue until the thread is back.
    return flagged.hold?.reason === 'flags' && !(comment && post.hold) ? flag : null;
  });
  if (cleared?.commentId) await approveComment(viewer, cleared.commentId, {});
  else if (cleared) await approvePost(viewer, cleared.postId, {});
}
