import type { PostSort } from '@common/schemas/posts';
import { POST_ORDERS, POST_STATE_INDEX, PostModel } from '@api/db/models/post';
import type { PostFilter } from '../../posts/filter';
import type { Candidate } from './candidates';
import type { Scope } from './gather';

export interface Allowed extends Candidate {
  isSolved: boolean;
}

const MAX_NARROW = 1_000;

export async function scopeOf(filter: PostFilter): Promise<Scope> {
  const isFiltered = Object.entries(filter).some(([key, value]) => key !== 'isDeleted' && value);
  const [totalThreads, posts] = await Promise.all([
    PostModel.estimatedDocumentCount(),
    isFiltered
      ? PostModel.find(filter, '_id')
          .limit(MAX_NARROW + 1)
          .lean()
      : undefined,
  ]);
  const isNarrow = posts && posts.length <= MAX_NARROW;
  return { totalThreads, onlyIds: isNarrow ? posts.map((post) => post._id) : undefined };
}

/** The candidates whose posts pass the filter: in the order of `sortBy`, or else as they came. */
export async function applyFilter(
  candidates: Candidate[],
  filter: PostFilter,
  sortBy?: PostSort,
): Promise<Allowed[]> {
  const byId = new Map(candidates.map((candidate) => [candidate.postId, candidate]));
  const posts = await PostModel.find({ ...filter, _id: { $in: [...byId.keys()] } }, 'answerState')
    .sort(sortBy && POST_ORDERS[sortBy])
    .hint(POST_STATE_INDEX)
    .batchSize(byId.size + 1)
    .lean();
  const states = new Map(posts.map((post) => [post._id, post.answerState]));
  return [...(sortBy ? states : byId).keys()].flatMap((id) => {
    const [candidate, state] = [byId.get(id), states.get(id)];
    return candidate && state ? { ...candidate, isSolved: state === 'solved' } : [];
  });
}
