import type { PostSort } from '@common/schemas/posts';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { POST_ORDERS, POST_STATE_INDEX, type PostFilter } from '@api/db/models/post';
import { isFiltered, type SearchScope } from './scope';

/** Gives those of the threads that pass. */
export type Test = (postIds: number[]) => Promise<number[]>;

/** Keeps the threads that pass a search's filters and exclusions, in the order that they came. */
export type Sieve = <T extends { postId: number }>(threads: T[]) => Promise<T[]>;

async function selectIds(
  sight: Sight,
  postIds: number[],
  filter: PostFilter,
  sortBy?: PostSort,
): Promise<number[]> {
  if (postIds.length === 0) return [];
  const posts = await findPosts(sight, { _id: { $in: postIds }, $and: [filter] }, { fields: '_id' })
    .sort(sortBy && POST_ORDERS[sortBy])
    .hint(POST_STATE_INDEX)
    .batchSize(postIds.length + 1);
  return posts.map((post) => post._id);
}

export function passesFilter({ sight, onlyIds }: SearchScope, filter: PostFilter): Test[] {
  if (!isFiltered(filter)) return [];
  if (!onlyIds) return [(postIds) => selectIds(sight, postIds, filter)];
  const allowed = new Set(onlyIds);
  return [(postIds) => Promise.resolve(postIds.filter((id) => allowed.has(id)))];
}

/** Each thread is tested only once, however often it comes. */
export function sieveOf(tests: Test[]): Sieve {
  const verdicts = new Map<number, boolean>();
  return async (threads) => {
    let ids = threads.map(({ postId }) => postId).filter((id) => !verdicts.has(id));
    for (const id of ids) verdicts.set(id, false);
    for (const test of tests) ids = await test(ids);
    for (const id of ids) verdicts.set(id, true);
    return threads.filter(({ postId }) => verdicts.get(postId));
  };
}

export async function inOrder<T extends { postId: number }>(
  sight: Sight,
  threads: T[],
  sortBy: PostSort,
): Promise<T[]> {
  const byId = new Map(threads.map((thread) => [thread.postId, thread]));
  const ids = await selectIds(sight, [...byId.keys()], {}, sortBy);
  return ids.flatMap((id) => byId.get(id) ?? []);
}
