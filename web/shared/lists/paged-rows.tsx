import { formatNumber } from '@common/numbers';
import type { Page } from '@web/data/http';
import type { LiveRead } from '@web/data/live/use-live-read';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Button } from '@web/ui/button';
import { Fragment, useEffect, useState, type ReactElement } from 'react';
import { RowSkeletons } from './rows';

export interface RowsProps<T> {
  /** For a list in which ids alone do not tell the records apart. */
  keyOf?: (item: T) => string;
  failure: string;
  empty: ReactElement;
  /** Draws one `Row`. `reload` shows a change at once, also when there is no socket. */
  children: (item: T, reload: () => void) => ReactElement;
}

interface PagedRowsProps<T> extends RowsProps<T> {
  /** The page at `paging.offset`. */
  live: LiveRead<Page<T>>;
  paging: { size: number; offset: number; setOffset: (offset: number) => void };
  className?: string;
}

/** One page of a list, and the buttons to the others. */
export function PagedRows<T extends { id: number }>({
  live: { data: fresh, error, isLoading, reload },
  paging: { size, offset, setOffset },
  className = 'divide-y',
  keyOf = ({ id }) => String(id),
  failure,
  empty,
  children,
}: PagedRowsProps<T>): ReactElement {
  // The old page stays until the next has come, so the button that was pressed keeps the focus.
  const [data, setData] = useState(fresh);
  if (!isLoading && data !== fresh) setData(fresh);

  // The last record of the last page went: step back.
  const isPastEnd = offset > 0 && fresh?.items.length === 0;
  useEffect(() => {
    if (isPastEnd) setOffset(offset - size);
  }, [isPastEnd, offset, size, setOffset]);

  if (!data && error) return <LoadFailure title={failure} error={error} onRetry={reload} />;
  if (!data || (data.items.length === 0 && data.total > 0)) return <RowSkeletons />;
  if (data.items.length === 0) return empty;
  const end = Math.min(offset + size, data.total);
  return (
    <>
      <ul className={className}>
        {data.items.map((item) => (
          <Fragment key={keyOf(item)}>{children(item, reload)}</Fragment>
        ))}
      </ul>
      {data.total > size && (
        <nav aria-label="Pages" className="flex items-center gap-2 border-t px-4 py-3 sm:px-5">
          <p className="mr-auto text-sm text-muted">
            {offset + 1}-{end} of {formatNumber(data.total)}
          </p>
          <Button size="sm" disabled={offset === 0} onClick={() => setOffset(offset - size)}>
            Previous
          </Button>
          <Button size="sm" disabled={end >= data.total} onClick={() => setOffset(offset + size)}>
            Next
          </Button>
        </nav>
      )}
    </>
  );
}
