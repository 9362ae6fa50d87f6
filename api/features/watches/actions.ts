import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import type { BookmarkState, MuteState } from '@common/schemas/posts';
import type { WatchState } from '@common/schemas/sections';
import { loadPost } from '@api/access/posts';
import { sees } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY, userKey } from '@api/db/keys';
import { SectionModel } from '@api/db/models/section';
import { UserModel } from '@api/db/models/user';
import { SectionWatchModel } from '@api/db/models/watch';
import { transaction, type Tx } from '@api/db/transaction';
import { conflict, notFound } from '@api/system/http-errors';
import {
  changeThreadState,
  loadThreadStates,
  saveThreadStates,
  withPositionsRead,
} from './thread-states';

type MuteOf = { mutedPostIds: number } | { mutedSectionIds: number };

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

export async function setBookmark(
  { id: userId, sight }: Viewer,
  postId: number,
  isBookmarked: boolean,
): Promise<BookmarkState> {
  await loadPost(sight, postId);
  await transaction([], (tx) => changeThreadState(tx, { userId, postId }, { isBookmarked }));
  return { isBookmarked };
}

// Nothing is both watched and muted: choosing one ends the other.

async function storeMute(tx: Tx, userId: number, mute: MuteOf, isMuted: boolean): Promise<boolean> {
  const update = isMuted ? { $addToSet: mute } : { $pull: mute };
  const isChanged = (await UserModel.updateOne({ _id: userId }, update)).modifiedCount > 0;
  if (isChanged) tx.push(`member:${userId}`, 'account:changed', {});
  return isChanged;
}

export async function setThreadWatch(
  { id: userId, sight }: Viewer,
  postId: number,
  isWatching: boolean,
): Promise<WatchState> {
  await loadPost(sight, postId);
  await transaction([], async (tx) => {
    await changeThreadState(tx, { userId, postId }, { isWatching });
    if (isWatching) await storeMute(tx, userId, { mutedPostIds: postId }, false);
  });
  return { isWatching };
}

export async function setThreadMute(
  { id: userId, sight }: Viewer,
  postId: number,
  isMuted: boolean,
): Promise<MuteState> {
  await loadPost(sight, postId);
  await transaction([userKey(userId)], async (tx) => {
    if (!(await storeMute(tx, userId, { mutedPostIds: postId }, isMuted))) return;
    const pastLimit = { [`mutedPostIds.${LIMITS.mutedThreads}`]: { $exists: true } };
    if (await UserModel.exists({ _id: userId, ...pastLimit })) {
      const most = formatNumber(LIMITS.mutedThreads);
      throw conflict(`You can mute at most ${most} threads. Unmute some, or mute their section.`);
    }
    await changeThreadState(tx, { userId, postId }, { isWatching: isMuted ? false : null });
  });
  return { isMuted };
}

/** Writes the section, so that nothing is stored for one that is being deleted. */
function withSection(
  { sight }: Viewer,
  sectionId: number,
  work: (tx: Tx) => Promise<unknown>,
): Promise<void> {
  return transaction([TALLIES_KEY], async (tx) => {
    if (
      !sees(sight, sectionId) ||
      !(await SectionModel.findByIdAndUpdate(sectionId, { $inc: { rev: 1 } }))
    )
      throw notFound('Section');
    await work(tx);
  });
}

export async function setSectionWatch(
  viewer: Viewer,
  sectionId: number,
  isWatching: boolean,
): Promise<WatchState> {
  const watch = { userId: viewer.id, sectionId };
  await withSection(viewer, sectionId, async (tx) => {
    if (!isWatching) return SectionWatchModel.deleteOne(watch);
    await SectionWatchModel.updateOne(watch, watch, { upsert: true });
    return storeMute(tx, viewer.id, { mutedSectionIds: sectionId }, false);
  });
  return { isWatching };
}

export async function setSectionMute(
  viewer: Viewer,
  sectionId: number,
  isMuted: boolean,
): Promise<MuteState> {
  await withSection(viewer, sectionId, async (tx) => {
    if (isMuted) await SectionWatchModel.deleteOne({ userId: viewer.id, sectionId });
    await storeMute(tx, viewer.id, { mutedSectionIds: sectionId }, isMuted);
  });
  return { isMuted };
}
