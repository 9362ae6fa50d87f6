import type { WatchState } from '@common/schemas/sections';
import { TALLIES_KEY } from '@api/db/keys';
import { SectionModel } from '@api/db/models/section';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';
import { transaction, type Tx } from '@api/db/transaction';
import { notFound } from '@api/http/errors';
import { loadPostSummary } from '../posts/queries/get-post';

interface StateChange {
  userId: number;
  postId: number;
  /** Aggregation expressions, so that a write can build on what is stored. */
  set: object;
}

const AS_STORED = {
  isWatching: { $ifNull: ['$isWatching', null] },
  readPosition: { $ifNull: ['$readPosition', null] },
};

async function saveThreadStates(tx: Tx, changes: StateChange[]): Promise<void> {
  await ThreadStateModel.bulkWrite(
    changes.map(({ set, ...filter }) => ({
      updateOne: { filter, update: [{ $set: { ...AS_STORED, ...set } }], upsert: true },
    })),
  );
  const states = await ThreadStateModel.find({
    userId: { $in: changes.map(({ userId }) => userId) },
    postId: { $in: changes.map(({ postId }) => postId) },
  }).lean();
  for (const { userId, postId, isWatching, readPosition } of states) {
    if (!changes.some((change) => change.userId === userId && change.postId === postId)) continue;
    const state = { id: postId, isWatching: isWatching ?? false, readPosition };
    tx.push(`member:${userId}`, 'post:viewer', state);
  }
}

function readUpTo(position: number): object {
  return { readPosition: { $max: ['$readPosition', position] } };
}

/** Whoever writes in a thread watches it, unless they have chosen not to. */
export function joinThreads(
  tx: Tx,
  writings: { authorId: number; postId: number; position: number }[],
): Promise<void> {
  return saveThreadStates(
    tx,
    writings.map(({ authorId, postId, position }) => ({
      userId: authorId,
      postId,
      set: { isWatching: { $ifNull: ['$isWatching', true] }, ...readUpTo(position) },
    })),
  );
}

export async function setThreadWatch(
  userId: number,
  postId: number,
  isWatching: boolean,
): Promise<WatchState> {
  await loadPostSummary(postId);
  await transaction([], (tx) => saveThreadStates(tx, [{ userId, postId, set: { isWatching } }]));
  return { isWatching };
}

export async function markThreadRead(
  userId: number,
  postId: number,
  position: number,
): Promise<void> {
  const { replySequence } = await loadPostSummary(postId);
  await transaction([], (tx) =>
    saveThreadStates(tx, [{ userId, postId, set: readUpTo(Math.min(position, replySequence)) }]),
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
