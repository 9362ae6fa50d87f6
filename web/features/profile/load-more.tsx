import { Button } from '@web/ui/button';
import type { ReactElement } from 'react';
import type { GrowingList } from './use-growing-list';

export function LoadMore({
  list,
  label,
}: {
  list: GrowingList;
  label: string;
}): ReactElement | null {
  if (!list.hasMore) return null;
  return (
    <div className="border-t p-3 text-center">
      <Button isBusy={list.isLoadingMore} onClick={list.loadMore}>
        Load More {label}
      </Button>
    </div>
  );
}
