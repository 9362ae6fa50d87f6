import { LIMITS } from '@common/limits';
import type { Post } from '@common/schemas/posts';
import { fetchPostsBy } from '@web/data/api/users';
import { useEntryState } from '@web/data/entry-memory';
import { http, type Page } from '@web/data/http';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useAction } from '@web/shared/errors/use-action';
import { useCallback, useState } from 'react';

const PAGE_SIZE = 10;

async function withNext(shown: Page<Post>, next: string, count: number): Promise<Page<Post>> {
  const { pathname, searchParams } = new URL(next, location.href);
  const query = { ...Object.fromEntries(searchParams), limit: Math.min(count, LIMITS.maxPageSize) };
  const page = await http.getPage<Post>(pathname, { query });
  return { ...page, items: [...shown.items, ...page.items] };
}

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

/** At least `count` posts, if there are so many. */
async function fetchFirst(memberId: number, count: number): Promise<Page<Post>> {
  let page = await fetchPostsBy(memberId, Math.min(count, LIMITS.maxPageSize));
  while (page.next && page.items.length < count) {
    page = await withNext(page, page.next, count - page.items.length);
  }
  return page;
}

export function useMemberPosts(memberId: number): MemberPosts {
  // Back and a reload bring as many posts as were shown, so that the reader's place is among them.
  const [count, setCount] = useEntryState('posts shown', PAGE_SIZE);
  const [firstCount] = useState(count);
  const readFirst = useCallback(() => fetchFirst(memberId, firstCount), [memberId, firstCount]);
  const { data: first, error, reload } = useLiveRead(readFirst);
  // Once more is loaded the list stands still: a fresh first page could leave a gap before the rest.
  const [longer, setLonger] = useState<Page<Post>>();
  const shown = longer ?? first;

  const more = useAction(
    async () => {
      if (!shown?.next) return;
      const page = await withNext(shown, shown.next, PAGE_SIZE);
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
