import { ANALYSER_VERSION } from '@api/content/analyser/version';
import { PostModel } from '@api/db/models/post';
import {
  SEARCH_INDEX,
  SearchIndexModel,
  type SearchIndexRecord,
} from '@api/db/models/search-index';
import type { Place } from '@api/db/models/writing';
import { TASK_LEASE_MS } from '../indexing';

export type Progress = Pick<SearchIndexRecord, 'stage' | 'beforeId'>;

export const ABOVE_ALL_IDS = Number.MAX_SAFE_INTEGER;
export const DONE: Progress = { stage: 'done', beforeId: 0 };
const NOT_BEGUN: Progress = { stage: 'posts', beforeId: ABOVE_ALL_IDS };

const OURS = { ...SEARCH_INDEX, analyser: ANALYSER_VERSION };

const leaseEnd = (): Date => new Date(Date.now() + TASK_LEASE_MS);

/**
 * As the database opens: if another analyser made its entries, all are to be renewed. It is asked
 * only now, so that two versions that run side by side do not keep undoing each other's work.
 */
export async function noteAnalyser(): Promise<void> {
  if (await SearchIndexModel.exists(OURS)) return;
  const progress = (await PostModel.exists({})) ? NOT_BEGUN : DONE;
  const record = { analyser: ANALYSER_VERSION, ...progress, dueAt: new Date() };
  await SearchIndexModel.updateOne(SEARCH_INDEX, record, { upsert: true });
}

/** Where to go on; null if nothing is left, or another server is at it. */
export async function claimRenewal(): Promise<Progress | null> {
  return SearchIndexModel.findOneAndUpdate(
    { ...OURS, stage: { $ne: 'done' }, dueAt: { $lte: new Date() } },
    { dueAt: leaseEnd() },
    { projection: { _id: 0, stage: 1, beforeId: 1 } },
  ).lean();
}

/** False if another server has taken over meanwhile. */
export async function saveProgress(from: Progress, to: Progress): Promise<boolean> {
  const update = { ...to, dueAt: leaseEnd() };
  return (await SearchIndexModel.updateOne({ ...OURS, ...from }, update)).matchedCount > 0;
}

/** Lets any server go on at once. */
export async function releaseRenewal(progress: Progress): Promise<void> {
  await SearchIndexModel.updateOne({ ...OURS, ...progress }, { dueAt: new Date() });
}

/** Returns the test of whether the renewal has yet to reach a post or reply. */
export async function loadAwaitsRenewal(): Promise<(place: Place) => boolean> {
  const { stage, beforeId } = (await SearchIndexModel.findOne(OURS).lean()) ?? DONE;
  return ({ postId, commentId }) =>
    commentId === null
      ? stage === 'posts' && postId < beforeId
      : stage === 'posts' || commentId < beforeId;
}
