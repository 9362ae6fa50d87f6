import type { Post } from '@common/schemas/posts';
import { mergePosts } from '@web/data/api/posts';
import { fetchPostsBy } from '@web/data/api/users';
import { useEntryState } from '@web/data/entry-memory';
import type { Page } from '@web/data/http';
import { useLiveRead } from '@web/data/live/use-live-read';
import { fetchMore } from '@web/data/paging';
import { useListedPosts, useIsListStored } from '@web/data/use-listed-posts';
import { useAction } from '@web/shared/errors/use-action';
import { useCallback, useRef, useState } from 'react';

const PAGE_SIZE = 10;

export interface MemberPosts {
  /** Undefined until the first page has come. */
  posts: Post[] | undefined;
  total: number;
  error: unknown;
  reload: () => void;
  hasMore: boolean;
  loadMore: () => void;
  isLoadingMore: boolean;
}

export function useMemberPosts(memberId: number): MemberPosts {
  // Back and a reload bring as many posts as were shown, so that the reader's place is among them.
  const [count, setCount] = useEntryState('posts shown', PAGE_SIZE);
  const wanted = useRef(count);
  const [list, setList] = useState<Page<Post>>();

  const read = useCallback(async () => {
    // "Load More" can lengthen the list while it is being read again.
    for (let asked = 0; asked !== wanted.current;) {
      asked = wanted.current;
      const page = await fetchPostsBy(memberId, asked);
      if (asked === wanted.current) setList(page);
    }
  }, [memberId]);
  const { error, reload } = useLiveRead(read);

  const more = useAction(
    async () => {
      if (!list?.next) return;
      // Only the new posts are merged: one that is listed already may have gone out of sight.
      const page = await mergePosts(() => fetchMore({ ...list, items: [] }, PAGE_SIZE));
      const items = [...list.items, ...page.items];
      wanted.current = items.length;
      setList({ ...page, items });
      setCount(items.length);
    },
    { failure: 'Failed to load posts' },
  );

  const posts = useListedPosts(list?.items);
  const isStored = useIsListStored(list?.items);
  return {
    posts: isStored ? posts : undefined,
    total: list ? list.total - (list.items.length - posts.length) : 0,
    error,
    reload,
    hasMore: Boolean(list?.next),
    loadMore: () => more.run(),
    isLoadingMore: more.isBusy,
  };
}
