import type { PostSort, SearchMatch } from '@common/schemas/posts';
import type { PostFilter } from '../posts/filter';

interface SearchRequest {
  search: string;
  /** By relevance when left out. */
  sortBy?: PostSort;
  limit: number;
  offset: number;
}

export function searchPosts(
  _filter: PostFilter,
  _request: SearchRequest,
): Promise<{ hits: { postId: number; match: SearchMatch }[]; total: number }> {
  return Promise.resolve({ hits: [], total: 0 });
}
