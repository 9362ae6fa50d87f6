import { LIMITS } from '@common/limits';
import type { Post, PostQuery } from '@common/schemas/posts';
import type { Viewer } from '@api/access/viewer';
import { previewsOf } from '@api/features/threads/queries/previews';
import { selectPosts } from '@api/features/threads/queries/selection';
import { offsetPage, type Page } from '@api/http/paging';
import { searchPosts } from './queries';

export async function searchPage(
  viewer: Viewer | null,
  search: string,
  query: PostQuery,
): Promise<Page<Post>> {
  const { sortBy, limit = LIMITS.pageSize, offset = 0 } = query;
  const selection = await selectPosts(viewer, query);
  if (!selection) return offsetPage([], 0, 0);
  const { hits, total } = await searchPosts(viewer, selection.filter, {
    search,
    sortBy,
    limit,
    offset,
  });
  const posts = await previewsOf(
    viewer,
    hits.map(({ post }) => post),
  );
  return offsetPage(
    posts.map((post, at) => ({ match: hits[at]?.match, ...post })),
    total,
    offset,
  );
}
