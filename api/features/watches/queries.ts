import { inSightFilter } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { SectionModel } from '@api/db/models/section';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';

const ONLY_USER_ID = { _id: 0, userId: 1 };

/** Member ids in rising order, from above `afterUserId`. */
export async function findThreadWatchers(
  postId: number,
  afterUserId: number,
  limit: number,
): Promise<number[]> {
  const filter = { postId, isWatching: true, userId: { $gt: afterUserId } };
  const states = await ThreadStateModel.find(filter, ONLY_USER_ID)
    .sort({ userId: 1 })
    .limit(limit)
    .lean();
  return states.map(({ userId }) => userId);
}

/** The same for a section and its parent. Someone who watches both is listed twice. */
export async function findSectionWatchers(
  sectionId: number,
  afterUserId: number,
  limit: number,
): Promise<number[]> {
  const section = await SectionModel.findById(sectionId, 'parentId').lean();
  const filter = {
    sectionId: { $in: [sectionId, section?.parentId ?? sectionId] },
    userId: { $gt: afterUserId },
  };
  const watches = await SectionWatchModel.find(filter, ONLY_USER_ID)
    .sort({ userId: 1 })
    .limit(limit)
    .lean();
  return watches.map(({ userId }) => userId);
}

export function listWatchedSections({ id: userId, sight }: Viewer): Promise<number[]> {
  return SectionWatchModel.distinct('sectionId', { userId, ...inSightFilter(sight) });
}
