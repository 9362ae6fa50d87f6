import { LIMITS } from '@common/limits';
import type { WatchState } from '@common/schemas/sections';
import type { CountedTag } from '@common/schemas/tags';
import type { Viewer } from '@api/access/viewer';
import { TALLIES_KEY } from '@api/db/keys';
import { TagModel } from '@api/db/models/tag';
import { TagWatchModel } from '@api/db/models/tag-watch';
import { transaction } from '@api/db/transaction';
import { removeUnusedTags } from '@api/features/tags/actions';
import { findKnownTags, loadTag } from '@api/features/tags/queries';
import { conflict } from '@api/system/http-errors';

/** By name. One whose posts have all gone is still listed, so that it can be dropped. */
export async function listWatchedTags({ id: userId, sight }: Viewer): Promise<CountedTag[]> {
  return findKnownTags(sight, await TagWatchModel.distinct('tagId', { userId }));
}

/** Member ids in rising order, from above `afterUserId`, once for each tag that they watch. */
export async function findTagWatchers(
  tagIds: number[],
  afterUserId: number,
  limit: number,
): Promise<number[]> {
  if (tagIds.length === 0) return [];
  const filter = { tagId: { $in: tagIds }, userId: { $gt: afterUserId } };
  const watches = await TagWatchModel.find(filter, '-_id userId')
    .sort({ userId: 1 })
    .limit(limit)
    .lean();
  return watches.map(({ userId }) => userId);
}

export function setTagWatch(
  viewer: Viewer,
  tagId: number,
  isWatching: boolean,
): Promise<WatchState> {
  const watch = { userId: viewer.id, tagId };
  return transaction([TALLIES_KEY], async (tx) => {
    const watched = await listWatchedTags(viewer);
    const wasWatching = watched.some(({ id }) => id === tagId);
    if (!wasWatching) await loadTag(viewer.sight, tagId);
    if (isWatching === wasWatching) return { isWatching };
    if (isWatching && watched.length >= LIMITS.watchedTags)
      throw conflict(`You can watch up to ${LIMITS.watchedTags} tags. Stop watching one first.`);

    await TagModel.updateOne({ _id: tagId }, { $inc: { writes: 1 } });
    if (isWatching) {
      await TagWatchModel.create(watch);
    } else {
      await TagWatchModel.deleteOne(watch);
      await removeUnusedTags([tagId]);
    }
    tx.push(`member:${viewer.id}`, 'watched-tags:changed', {});
    return { isWatching };
  });
}

/** In a transaction: whoever watched one tag watches the other instead. */
export async function moveTagWatches(fromId: number, toId: number): Promise<void> {
  const watchingAlready = await TagWatchModel.distinct('userId', { tagId: toId });
  await TagWatchModel.deleteMany({ tagId: fromId, userId: { $in: watchingAlready } });
  await TagWatchModel.updateMany({ tagId: fromId }, { tagId: toId });
}
