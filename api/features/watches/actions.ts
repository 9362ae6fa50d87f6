import type { WatchState } from '@common/schemas/sections';
import { loadPost } from '@api/access/posts';
import { sees } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import { SectionModel } from '@api/db/models/section';
import { SectionWatchModel } from '@api/db/models/watch';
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
    // A member with no read marks here, such as a script, has read up to their first reply.
    state.readPosition ??= place.position;
    Object.assign(state, withPositionsRead(state, [place.position]));
  }
  await saveThreadStates(tx, [...new Set(places.map(stateOf))]);
}

export async function setThreadWatch(
  { id: userId, sight }: Viewer,
  postId: number,
  isWatching: boolean,
): Promise<WatchState> {
  await loadPost(sight, postId);
  await transaction([], async (tx) =>
    saveThreadStates(tx, [{ ...(await loadThreadState({ userId, postId })), isWatching }]),
  );
  return { isWatching };
}

export function setSectionWatch(
  { id: userId, sight }: Viewer,
  sectionId: number,
  isWatching: boolean,
): Promise<WatchState> {
  return transaction([TALLIES_KEY], async () => {
    if (
      !sees(sight, sectionId) ||
      !(await SectionModel.findByIdAndUpdate(sectionId, { $inc: { rev: 1 } }))
    )
      throw notFound('Section');
    const watch = { userId, sectionId };
    if (isWatching) await SectionWatchModel.updateOne(watch, watch, { upsert: true });
    else await SectionWatchModel.deleteOne(watch);
    return { isWatching };
  });
}
