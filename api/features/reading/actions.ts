import { isDeepStrictEqual } from 'node:util';
import type { ReadMarks } from '@common/schemas/posts';
import { joinMarks } from '@common/unread';
import { findCommentsOf } from '@api/access/comments';
import { loadPost } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import { notificationsKey } from '@api/db/keys';
import type { PostPlace } from '@api/db/models/post';
import { transaction } from '@api/db/transaction';
import { markWritingsRead, type Positions } from '@api/features/notifications/actions/mark-read';
import {
  loadThreadState,
  saveThreadStates,
  withPositionsRead,
} from '@api/features/watches/thread-states';

/** Deleted replies cannot be read, so `readPosition` skips their positions. */
async function overDeleted(post: PostPlace, marks: ReadMarks): Promise<ReadMarks> {
  const { readPosition, readRanges } = marks;
  if (readRanges.length === 0) return marks;
  const unread = {
    position: { $gt: readPosition ?? 0 },
    $nor: readRanges.map(({ from, to }) => ({ position: { $gte: from, $lte: to } })),
  };
  const [first] = await findCommentsOf(post, unread, { _id: 0, position: 1 })
    .sort({ position: 1 })
    .limit(1);
  const reached = readRanges.filter(({ to }) => !first || to < first.position).at(-1);
  return joinMarks(marks, { readPosition: reached?.to });
}

function storeReading(
  userId: number,
  post: PostPlace,
  positions: Positions,
  addTo: (marks: ReadMarks) => ReadMarks,
): Promise<ReadMarks> {
  return transaction([notificationsKey(userId)], async (tx) => {
    const before = await loadThreadState({ userId, postId: post._id });
    const marks = await overDeleted(post, addTo(before));
    const after = { ...before, ...marks };
    if (!isDeepStrictEqual(before, after)) await saveThreadStates(tx, [after]);
    await markWritingsRead(tx, userId, post, positions);
    return marks;
  });
}

/** The post, and every reply up to this position. */
export async function markReadUpTo(viewer: Viewer, postId: number, upTo: number): Promise<void> {
  const post = await loadPost(viewer.sight, postId);
  const readPosition = Math.min(upTo, post.replySequence);
  await storeReading(viewer.id, post, { $lte: readPosition }, (marks) =>
    joinMarks(marks, { readPosition }),
  );
}

/** These replies and no others. Position 0 is the post. */
export async function markReadAt(
  viewer: Viewer,
  postId: number,
  positions: number[],
): Promise<ReadMarks> {
  const post = await loadPost(viewer.sight, postId);
  const existing = positions.filter((position) => position <= post.replySequence);
  return storeReading(viewer.id, post, { $in: existing }, (marks) =>
    withPositionsRead(marks, existing),
  );
}
