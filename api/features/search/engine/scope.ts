import { findPosts } from '@api/access/posts';
import { sees, type Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { POST_ORDERS, type PostFilter } from '@api/db/models/post';
import { entryId, PART, partOf } from '@api/db/models/search-entry';
import { SearchTaskModel } from '@api/db/models/search-task';
import { SEARCH_JOB } from '@api/features/search-index/indexing';
import { cached } from '@api/stream/cache';
import { listSections } from '../../sections/queries';

/** What a search may find. */
export interface SearchScope {
  sight: Sight;
  totalThreads: number;
  /** Every thread that passes the filters, when those are few. */
  onlyIds?: number[];
  /** With a last day, the threads from this id on are too new, save any that were imported later. */
  tooNewId?: number;
  /** Threads that were deleted or moved out of sight, and whose entries are not all marked or erased yet. */
  hiding: number[];
  /** Whether an entry is one of a text's later passages, while those are being renewed. */
  isOutdated: (id: number) => boolean;
}

const MAX_NARROW = 1_000;

export function isFiltered(filter: PostFilter): boolean {
  return Object.values(filter).some((value) => value !== undefined);
}

async function narrow(
  sight: Sight,
  filter: PostFilter,
): Promise<Pick<SearchScope, 'onlyIds' | 'tooNewId'>> {
  if (!isFiltered(filter)) return {};
  const hasLastDay = filter.createdAt?.$lt !== undefined;
  const posts = await findPosts(sight, filter, { fields: '_id' })
    .sort(hasLastDay ? POST_ORDERS.newest : undefined)
    .limit(MAX_NARROW + 1);
  const ids = posts.map((post) => post._id);
  if (ids.length <= MAX_NARROW) return { onlyIds: ids };
  return hasLastDay ? { tooNewId: Math.max(...ids) + 1 } : {};
}

async function loadUnsettled(sight: Sight): Promise<{ hiding: number[]; renewing: number[] }> {
  const tasks = await SearchTaskModel.find({}, 'kind postId commentId sectionId').lean();
  return {
    hiding: tasks
      .filter(
        ({ kind, sectionId }) =>
          kind === 'hide' || kind === 'erase' || !sees(sight, sectionId ?? 0),
      )
      .map(({ postId }) => postId),
    renewing: tasks.filter(({ kind }) => kind === 'passages').map((task) => entryId(task, 0)),
  };
}

export async function scopeOf(reader: Reader, filter: PostFilter): Promise<SearchScope> {
  const [sections, { hiding, renewing }, narrowing] = await Promise.all([
    listSections(reader),
    cached(`job:${SEARCH_JOB}`, 'unsettled', reader, () => loadUnsettled(reader.sight)),
    narrow(reader.sight, filter),
  ]);
  const renewed = new Set(renewing);
  return {
    sight: reader.sight,
    totalThreads: sections.reduce((sum, { postCount }) => sum + postCount, 0),
    ...narrowing,
    hiding,
    isOutdated: (id) => partOf(id) >= PART.second && renewed.has(id - partOf(id)),
  };
}
