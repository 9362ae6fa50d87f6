import type { WatchState } from '@common/schemas/sections';
import { loadPostSummary } from '@api/access/threads';
import { TALLIES_KEY } from '@api/db/keys';
import { SectionModel } from '@api/db/models/section';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';
import { transaction, type Tx } from '@api/db/transaction';
import { notFound } from '@api/system/http-errors';
import {
  loadThreadState,
  loadThreadStates,
  saveThreadStates,
  withPositionsRead,
} from './thread-states';

/** Whoever writes in a thread watches it, unless they have chosen not to, and has read their own text. */
export async function joinThreads(
  tx: Tx,
  writings: { authorId: number; postId: number; position: number }[],
): Promise<void> {
  const places = writings.map(({ authorId: userId, postId, position }) => ({
    userId,
    postId,
    position,
  }));
  const stateOf = await loadThreadStates(places);
  for (const place of places) {
    const state = stateOf(place);
    state.isWatching ??= true;
    // A program that never says what it reads starts from its own first reply.
    state.readPosition ??= place.position;
    Object.assign(state, withPositionsRead(state, [place.position]));
  }
  await saveThreadStates(tx, [...new Set(places.map(stateOf))]);
}

export async function setThreadWatch(
  userId: number,
  postId: number,
  isWatching: boolean,
): Promise<WatchState> {
  await loadPostSummary(postId);
  await transaction([], async (tx) =>
    saveThreadStates(tx, [{ ...(await loadThreadState({ userId, postId })), isWatching }]),
  );
  return { isWatching };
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
