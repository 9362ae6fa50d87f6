import type { Post } from '@common/schemas/posts';
import { fetchPostsBy } from '@web/data/api/users';
import { http, type Page } from '@web/data/http';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useAction } from '@web/features/errors/use-action';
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
  const readFirst = useCallback(() => fetchPostsBy(memberId, PAGE_SIZE), [memberId]);
  const { data: first, error, reload } = useLiveRead(readFirst);
  // Once more is loaded the list stands still: a fresh first page could leave a gap before the rest.
  const [longer, setLonger] = useState<Page<Post>>();
  const shown = longer ?? first;

  const more = useAction(
    async () => {
      if (!shown?.next) return;
      const page = await http.getPage<Post>(shown.next);
      setLonger({ ...page, items: [...shown.items, ...page.items] });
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
