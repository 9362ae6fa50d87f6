import { countUnseenReplies } from '@common/unread';
import { findPosts, summarisePosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { PROGRESS_INDEX } from '@api/db/models/post';
import { FOLLOWED_INDEX, ThreadStateModel } from '@api/db/models/watch';
import { loadThreadStates } from './thread-states';

// A member may have read tens of thousands of threads. These queries read indexes alone, and get
// their answers as a few lists of numbers, which take far less time to parse than as many records.

export function findWatchedIds(userId: number): Promise<number[]> {
  return ThreadStateModel.distinct('postId', { userId, isWatching: true });
}

export function findBookmarkedIds(userId: number): Promise<number[]> {
  return ThreadStateModel.distinct('postId', { userId, isBookmarked: true });
}

interface Places {
  /** How far the member has read in each thread that they have opened or watch. */
  positions: Map<number, number>;
  watched: Set<number>;
}

async function loadPlaces(userId: number): Promise<Places> {
  // A missing value would be skipped, and shift the rest of its list.
  const lists = {
    ids: { $push: '$postId' },
    watching: { $push: { $ifNull: ['$isWatching', false] } },
    read: { $push: { $ifNull: ['$readPosition', null] } },
  };
  const [found] = await ThreadStateModel.aggregate<{
    ids: number[];
    watching: boolean[];
    read: (number | null)[];
  }>([{ $match: { userId } }, { $group: { _id: null, ...lists } }], { hint: FOLLOWED_INDEX });
  const places: Places = { positions: new Map(), watched: new Set() };
  found?.ids.forEach((id, at) => {
    const position = found.read[at] ?? null;
    if (found.watching[at]) places.watched.add(id);
    if (found.watching[at] || position !== null) places.positions.set(id, position ?? 0);
  });
  return places;
}

/** Of threads with missing replies, those in which the member has skipped nothing else. */
async function findReadOverGaps(userId: number, sight: Sight, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const skipping = { userId, postId: { $in: ids }, 'readRanges.0': { $exists: true } };
  const postIds = await ThreadStateModel.distinct('postId', skipping);
  if (postIds.length === 0) return [];
  const fields = 'repliesCount lastReplyPosition missingRanges';
  const posts = await findPosts(sight, { _id: { $in: postIds } }, { fields });
  const stateOf = await loadThreadStates(postIds.map((postId) => ({ userId, postId })));
  return posts
    .filter((post) => countUnseenReplies(post, stateOf({ userId, postId: post._id })) === 0)
    .map(({ _id }) => _id);
}

/** Threads that have got equally far. */
interface Progress {
  _id: { last: number; hasGaps: boolean; isMuted: boolean };
  ids: number[];
}

/**
 * The threads that a member has opened or watches, with replies that they have not seen. It is
 * worked out on reading, so that a reply writes nothing for each of its thread's readers.
 * In `mutedSectionIds`, only watched threads count.
 */
export async function findUnreadIds(
  userId: number,
  sight: Sight,
  mutedSectionIds: number[],
): Promise<number[]> {
  const { positions, watched } = await loadPlaces(userId);
  if (positions.size === 0) return [];
  const progress = {
    last: '$lastReplyPosition',
    hasGaps: { $lt: ['$repliesCount', '$lastReplyPosition'] },
    isMuted: { $in: ['$sectionId', mutedSectionIds] },
  };
  const groups = await summarisePosts<Progress>(
    sight,
    { _id: { $in: [...positions.keys()] } },
    PROGRESS_INDEX,
    [{ $group: { _id: progress, ids: { $push: '$_id' } } }],
  );
  const behind = groups.map(({ _id: { last, hasGaps, isMuted }, ids }) => ({
    hasGaps,
    ids: ids.filter((id) => last > (positions.get(id) ?? 0) && (!isMuted || watched.has(id))),
  }));
  const unsure = behind.flatMap(({ hasGaps, ids }) => (hasGaps ? ids : []));
  const read = new Set(await findReadOverGaps(userId, sight, unsure));
  return behind.flatMap(({ ids }) => ids.filter((id) => !read.has(id)));
}
