import type { WatchState } from '@common/schemas/sections';
import { TALLIES_KEY } from '@api/db/keys';
import { SectionModel } from '@api/db/models/section';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';
import { transaction, type Tx } from '@api/db/transaction';
import { notFound } from '@api/http/errors';
import { loadPostSummary } from '../posts/queries/get-post';

/** `changes` are aggregation expressions, so that one query can build on what is stored. */
async function saveThreadState(
  tx: Tx,
  userId: number,
  postId: number,
  changes: object,
): Promise<void> {
  const unset = {
    isWatching: { $ifNull: ['$isWatching', null] },
    readPosition: { $ifNull: ['$readPosition', null] },
  };
  const { isWatching, readPosition } = await ThreadStateModel.findOneAndUpdate(
    { userId, postId },
    [{ $set: { ...unset, ...changes } }],
    { upsert: true, returnDocument: 'after', updatePipeline: true },
  )
    .orFail()
    .lean();
  tx.push(`member:${userId}`, 'post:viewer', {
    id: postId,
    isWatching: isWatching ?? false,
    readPosition,
  });
}

function readUpTo(position: number): object {
  return { readPosition: { $max: ['$readPosition', position] } };
}

/** Whoever writes in a thread watches it, unless they have chosen not to. */
export function joinThread(
  tx: Tx,
  userId: number,
  postId: number,
  position: number,
): Promise<void> {
  return saveThreadState(tx, userId, postId, {
    isWatching: { $ifNull: ['$isWatching', true] },
    ...readUpTo(position),
  });
}

export async function setThreadWatch(
  userId: number,
  postId: number,
  isWatching: boolean,
): Promise<WatchState> {
  await loadPostSummary(postId);
  await transaction([], (tx) => saveThreadState(tx, userId, postId, { isWatching }));
  return { isWatching };
}

export async function markThreadRead(
  userId: number,
  postId: number,
  position: number,
): Promise<void> {
  const { replySequence } = await loadPostSummary(postId);
  await transaction([], (tx) =>
    saveThreadState(tx, userId, postId, readUpTo(Math.min(position, replySequence))),
  );
}

export function setSectionWatch(
  userId: number,
  sectionId: number,
  isWatching: boolean,
): Promise<WatchState> {
  return transaction([TALLIES_KEY], async () => {
    if (!(await SectionModel.findByIdAndUpdate(sectionId, { $inc: { rev: 1 } })))
      throw notFound('Section');
    const watch = { userId, sectionId };
    if (isWatching) await SectionWatchModel.updateOne(watch, watch, { upsert: true });
    else await SectionWatchModel.deleteOne(watch);
    return { isWatching };
  });
}

/** Removes what a member watched and read. */
export async function forgetMember(userId: number): Promise<void> {
  await ThreadStateModel.deleteMany({ userId });
  await SectionWatchModel.deleteMany({ userId });
}
