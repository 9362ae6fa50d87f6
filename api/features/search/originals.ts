import { findPosts } from '@api/access/posts';
import { cachedOriginals } from '@api/access/thread-links';
import type { Reader } from '@api/access/viewer';
import { DUPLICATES_INDEX, type PostSummary } from '@api/db/models/post';
import type { Sieve } from './engine/sieve';

// A search that finds a duplicate shows its original in its place.

export type Originals = Map<number, PostSummary>;

/** For the duplicates among these posts: the originals that the reader sees and the sieve lets in. */
export async function loadOriginals(
  reader: Reader,
  postIds: number[],
  sieve: Sieve,
): Promise<Originals> {
  if (postIds.length === 0) return new Map();
  const duplicates = await findPosts(
    reader.sight,
    { _id: { $in: postIds }, duplicateOfId: { $gt: 0 } },
    { fields: 'duplicateOfId' },
  ).hint(DUPLICATES_INDEX);
  const originals = [...(await cachedOriginals(reader, duplicates))];
  const passing = await sieve(originals.map((pair) => ({ postId: pair[1]._id, pair })));
  return new Map(passing.map(({ pair }) => pair));
}

/** Returns a test that passes only the first of the posts that lead to one thread. */
export function firstToEachThread(originals: Originals): (postId: number) => boolean {
  const seen = new Set<number>();
  return (postId) => {
    const id = originals.get(postId)?._id ?? postId;
    return !seen.has(id) && Boolean(seen.add(id));
  };
}
