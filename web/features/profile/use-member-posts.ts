import type { Post } from '@common/schemas/posts';
import { fetchPostsBy } from '@web/data/api/users';
import { useEntryState } from '@web/data/entry-memory';
import type { Page } from '@web/data/http';
import { useLiveRead } from '@web/data/live/use-live-read';
import { fetchMore } from '@web/data/paging';
import { useAction } from '@web/shared/errors/use-action';
import { useCallback, useState } from 'react';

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
  const [firstCount] = useState(count);
  const readFirst = useCallback(() => fetchPostsBy(memberId, firstCount), [memberId, firstCount]);
  const { data: first, error, reload } = useLiveRead(readFirst);
  // After "Load More" the list no longer refreshes: a newer first page could leave a gap before the
  // rest.
  const [longer, setLonger] = useState<Page<Post>>();
  const shown = longer ?? first;

  const more = useAction(
    async () => {
      if (!shown?.next) return;
      const page = await fetchMore(shown, PAGE_SIZE);
      setLonger(page);
      setCount(page.items.length);
    },
    { failure: 'Failed to load posts' },
  );

  return {
    posts: shown?.items,
    total: shown?.total ?? 0,
    error,
    reload,
    hasMore: Boolean(shown?.next),
    loadMore: () => more.run(),
    isLoadingMore: more.isBusy,
  };
}
