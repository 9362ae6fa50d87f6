import { isDeepStrictEqual } from 'node:util';
import type { ReadMarks } from '@common/schemas/posts';
import { joinMarks } from '@common/unread';
import { loadPostSummary } from '@api/access/threads';
import { notificationsKey } from '@api/db/keys';
import { CommentModel } from '@api/db/models/comment';
import { transaction } from '@api/db/transaction';
import { markWritingsRead, type Positions } from '@api/features/notifications/actions/mark-read';
import {
  loadThreadState,
  saveThreadStates,
  withPositionsRead,
} from '@api/features/watches/thread-states';

/** Nobody can read a deleted reply, so `readPosition` moves on over the gaps that they leave. */
async function overDeleted(postId: number, marks: ReadMarks): Promise<ReadMarks> {
  const { readPosition, readRanges } = marks;
  if (readRanges.length === 0) return marks;
  const unread = {
    postId,
    isDeleted: false,
    position: { $gt: readPosition ?? 0 },
    $nor: readRanges.map(({ from, to }) => ({ position: { $gte: from, $lte: to } })),
  };
  const first = await CommentModel.findOne(unread, { _id: 0, position: 1 })
    .sort({ position: 1 })
    .lean();
  const reached = readRanges.filter(({ to }) => !first || to < first.position).at(-1);
  return joinMarks(marks, { readPosition: reached?.to });
}

function storeReading(
  userId: number,
  postId: number,
  positions: Positions,
  addTo: (marks: ReadMarks) => ReadMarks,
): Promise<ReadMarks> {
  return transaction([notificationsKey(userId)], async (tx) => {
    const before = await loadThreadState({ userId, postId });
    const marks = await overDeleted(postId, addTo(before));
    const after = { ...before, ...marks };
    if (!isDeepStrictEqual(before, after)) await saveThreadStates(tx, [after]);
    await markWritingsRead(tx, userId, postId, positions);
    return marks;
  });
}

/** The post, and every reply up to this position. */
export async function markReadUpTo(userId: number, postId: number, upTo: number): Promise<void> {
  const { replySequence } = await loadPostSummary(postId);
  const readPosition = Math.min(upTo, replySequence);
  await storeReading(userId, postId, { $lte: readPosition }, (marks) =>
    joinMarks(marks, { readPosition }),
  );
}

/** These replies and no others. Position 0 is the post. */
export async function markReadAt(
  userId: number,
  postId: number,
  positions: number[],
): Promise<ReadMarks> {
  const { replySequence } = await loadPostSummary(postId);
  const existing = positions.filter((position) => position <= replySequence);
  return storeReading(userId, postId, { $in: existing }, (marks) =>
    withPositionsRead(marks, existing),
  );
}
