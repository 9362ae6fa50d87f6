import type { Approval } from '@common/schemas/review';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { FlagModel } from '@api/db/models/flag';
import { RevisionModel } from '@api/db/models/revision';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { establish } from '@api/features/newcomers/standing';
import { removeNotifications } from '@api/features/notifications/actions/retract';
import { tellAuthor } from '@api/features/notifications/actions/staff';
import type { Located } from '@api/features/revisions/writing';
import { announceQueue } from '@api/features/threads/actions/hold';
import { conflict } from '@api/system/http-errors';

// What approving a post and approving a reply share.

export const APPROVED = { isHidden: false, hold: null, isApproved: true };

const CHANGED = 'This has changed since you read it. Read it again before you approve it.';

/** `preparedRev` is that of the text that was analysed before the transaction. */
export function requireApprovable(
  viewer: Viewer,
  writing: Located['writing'],
  { rev = writing.rev }: Approval,
  preparedRev: number,
): void {
  requireAbility(viewer, 'review.approve', writing);
  if (writing.hold && (rev !== writing.rev || preparedRev !== writing.rev)) throw conflict(CHANGED);
}

/** All that follows from an approval, but for showing the text. Takes the writing as it was. */
export async function settleApproval(
  tx: Tx,
  viewer: Viewer,
  { post, place, writing }: Located,
): Promise<void> {
  const { commentId } = place;
  const { authorId, hold } = writing;
  const { deletedCount } = await FlagModel.deleteMany(place);
  if (deletedCount > 0) announceList(tx.about(post), 'flags');
  await removeNotifications(tx, post, {
    commentId,
    type: { $in: ['review', 'flag', 'hidden_by_flags'] },
  });
  await establish(tx, authorId);
  await logAdminAction(tx, viewer, {
    action: commentId === null ? 'post.approve' : 'comment.approve',
    post,
    commentId: commentId ?? undefined,
    subject: post.title,
  });
  if (!hold) return;

  // Staff approved this version, and none of those that it replaced while it was held.
  const unapproved = { ...place, number: { $gte: hold.revisionNumber } };
  await RevisionModel.updateMany(unapproved, { isHidden: true });
  announceQueue(tx, post, commentId === null ? undefined : writing);
  await tellAuthor(tx, 'approved', viewer.id, { post, commentId, authorId });
}
