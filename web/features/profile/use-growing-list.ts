import { useEntryState } from '@web/data/entry-memory';
import type { Page } from '@web/data/http';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useAction } from '@web/shared/errors/use-action';
import { useCallback, useRef, useState } from 'react';

const PAGE_SIZE = 10;

export interface GrowingList {
  error: unknown;
  reload: () => void;
  hasMore: boolean;
  loadMore: () => void;
  isLoadingMore: boolean;
}

/** A list with a "Load More" button. `readFirst` must keep its identity, as for `useLiveRead`. */
export function useGrowingList<T>(
  noun: string,
  readFirst: (count: number) => Promise<Page<T>>,
  readMore: (list: Page<T>, count: number) => Promise<Page<T>>,
): GrowingList & { page: Page<T> | undefined } {
  // Back and a reload bring as many as were shown, so that the reader's place is among them.
  const [count, setCount] = useEntryState(`${noun} shown`, PAGE_SIZE);
  const wanted = useRef(count);
  const reads = useRef(0);
  const [page, setPage] = useState<Page<T>>();

  const read = useCallback(async () => {
    // "Load More" can lengthen the list while it is being read again.
    for (let asked = 0; asked !== wanted.current;) {
      asked = wanted.current;
      const first = await readFirst(asked);
      if (asked === wanted.current) setPage(first);
    }
    reads.current++;
  }, [readFirst]);
  const { error, reload } = useLiveRead(read);

  const more = useAction(
    async () => {
      if (!page?.next) return;
      const readsBefore = reads.current;
      const added = await readMore({ ...page, items: [] }, PAGE_SIZE);
      const items = [...page.items, ...added.items];
      wanted.current = items.length;
      setCount(items.length);
      // After a newer read, some of the earlier items may be out of sight.
      if (reads.current === readsBefore) setPage({ ...added, items });
      else reload();
    },
    { failure: `Failed to load ${noun}` },
  );

  return {
    page,
    error,
    reload,
    hasMore: Boolean(page?.next),
    loadMore: () => more.run(),
    isLoadingMore: more.isBusy,
  };
}
