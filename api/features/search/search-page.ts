import { LIMITS } from '@common/limits';
import type { Post, PostQuery } from '@common/schemas/posts';
import type { Reader } from '@api/access/viewer';
import { previewsOf } from '@api/features/threads/queries/previews';
import { selectPosts } from '@api/features/threads/queries/selection';
import { offsetPage, type Page } from '@api/http/paging';
import { searchPosts } from './queries';

export async function searchPage(
  reader: Reader,
  search: string,
  query: PostQuery,
): Promise<Page<Post>> {
  const { sortBy, limit = LIMITS.pageSize, offset = 0 } = query;
  const selection = await selectPosts(reader, query);
  if (!selection) return offsetPage([], 0, 0);
  const { hits, total } = await searchPosts(reader, selection.filter, {
    search,
    sortBy,
    limit,
    offset,
  });
  const posts = await previewsOf(
    reader,
    hits.map(({ post }) => post),
  );
  return offsetPage(
    posts.map((post, at) => ({ match: hits[at]?.match, ...post })),
    total,
    offset,
  );
}
