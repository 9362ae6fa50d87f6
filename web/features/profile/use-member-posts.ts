import type { Post } from '@common/schemas/posts';
import { mergePosts } from '@web/data/api/posts';
import { fetchPostsBy } from '@web/data/api/users';
import { fetchMore } from '@web/data/paging';
import { useListedPosts, useIsListStored } from '@web/data/use-listed-posts';
import { useCallback } from 'react';
import { useGrowingList, type GrowingList } from './use-growing-list';

export interface MemberPosts extends GrowingList {
  /** Undefined until the first page has come. */
  posts: Post[] | undefined;
  total: number;
}

export function useMemberPosts(memberId: number): MemberPosts {
  const { page, ...list } = useGrowingList(
    'posts',
    useCallback((count: number) => fetchPostsBy(memberId, count), [memberId]),
    (rest, count) => mergePosts(() => fetchMore(rest, count)),
  );
  const posts = useListedPosts(page?.items);
  const isStored = useIsListStored(page?.items);
  return {
    ...list,
    posts: isStored ? posts : undefined,
    total: page ? page.total - (page.items.length - posts.length) : 0,
  };
}
