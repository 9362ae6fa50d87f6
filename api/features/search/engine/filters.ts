import type { PostSort } from '@common/schemas/posts';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { POST_ORDERS, POST_STATE_INDEX, type PostFilter } from '@api/db/models/post';
import type { Candidate } from './candidates';

/** The candidates whose posts pass the filter: in the order of `sortBy`, or else as they came. */
export async function applyFilter(
  sight: Sight,
  candidates: Candidate[],
  filter: PostFilter,
  sortBy?: PostSort,
): Promise<Candidate[]> {
  if (candidates.length === 0) return [];
  const byId = new Map(candidates.map((candidate) => [candidate.postId, candidate]));
  const posts = await findPosts(
    sight,
    { ...filter, _id: { $in: [...byId.keys()] } },
    { fields: '_id' },
  )
    .sort(sortBy && POST_ORDERS[sortBy])
    .hint(POST_STATE_INDEX)
    .batchSize(byId.size + 1);
  const passing = new Set(posts.map((post) => post._id));
  return [...(sortBy ? passing : byId).keys()].flatMap((id) =>
    passing.has(id) ? (byId.get(id) ?? []) : [],
  );
}
