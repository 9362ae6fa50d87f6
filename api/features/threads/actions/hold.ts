import type { HoldReason } from '@common/schemas/content';
import type { PostSummary } from '@api/db/models/post';
import type { WritingRecord } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { tellStaff } from '@api/features/notifications/actions/staff';

// The steps that all held posts and replies share.

type Held = Pick<WritingRecord, 'isHidden' | 'hold'>;
type Authored = Pick<WritingRecord, '_id' | 'authorId'>;

/** What to store with a new text, given the verdict on it. */
export function heldAsNew(reason: HoldReason | null): Partial<Held> {
  if (!reason) return {};
  return { isHidden: true, hold: { reason, since: new Date(), isNew: true, revisionNumber: 1 } };
}

/** What to store with a text that could be seen until now. */
export function heldAgain(
  reason: HoldReason,
  { revisionNumber, isAccepted }: { revisionNumber: number; isAccepted?: boolean },
): Held {
  const hold = { reason, since: new Date(), isNew: false, revisionNumber };
  return { isHidden: true, hold: { ...hold, ...(isAccepted && { wasAccepted: true }) } };
}

/** After any change to a held post or reply: the lists that have it are read again. */
export function announceQueue(tx: Tx, post: PostSummary, comment?: Authored): void {
  announceList(tx.about(post), 'review');
  tx.about(post).push(`member:${(comment ?? post).authorId}`, 'held:changed', {});
  if (comment) tx.about(post).touch(`held:${post._id}`);
}

export function askForReview(tx: Tx, post: PostSummary, comment?: Authored): Promise<void> {
  const { authorId } = comment ?? post;
  return tellStaff(tx, 'review', authorId, { post, commentId: comment?._id ?? null, authorId });
}
