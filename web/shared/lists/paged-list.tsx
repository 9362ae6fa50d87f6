import type { PageQuery } from '@common/schemas/moderation';
import { useEntryState } from '@web/data/entry-memory';
import type { Page } from '@web/data/http';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Button } from '@web/ui/button';
import {
  Fragment,
  useCallback,
  useImperativeHandle,
  useState,
  type ReactElement,
  type Ref,
} from 'react';
import { RowSkeletons } from './rows';
import { useAdminList, type AdminListName } from './use-admin-list';

const PAGE_SIZE = 20;

/** For a change that is made outside the rows, such as adding one. */
export interface ListHandle {
  reload: () => void;
}

interface PagedListProps<T> {
  ref?: Ref<ListHandle>;
  name: AdminListName;
  /** Must keep its identity, as for `useLiveRead`. */
  read: (query: PageQuery) => Promise<Page<T>>;
  /** Tells apart the lists that a search or filter makes. Give it as `key` too. */
  selection?: string;
  failure: string;
  empty: ReactElement;
  /** Draws one `Row`. `reload` shows a change at once, also when there is no socket. */
  children: (item: T, reload: () => void) => ReactElement;
}

export function PagedList<T extends { id: number }>({
  ref,
  name,
  read,
  selection = '',
  failure,
  empty,
  children,
}: PagedListProps<T>): ReactElement {
  const [offset, setOffset] = useEntryState(`offset in ${name} ${selection}`, 0);
  const readPage = useCallback(() => read({ limit: PAGE_SIZE, offset }), [read, offset]);
  const { data: fresh, error, isLoading, reload } = useAdminList(name, readPage);
  useImperativeHandle(ref, () => ({ reload }), [reload]);
  // The old page stays until the next has come, so the button that was pressed keeps the focus.
  const [data, setData] = useState(fresh);
  if (!isLoading && data !== fresh) setData(fresh);

  // The last record of the last page went: step back.
  if (offset > 0 && fresh?.items.length === 0) setOffset(offset - PAGE_SIZE);

  if (!data)
    return error ? (
      <LoadFailure title={failure} error={error} onRetry={reload} />
    ) : (
      <RowSkeletons />
    );
  if (data.items.length === 0) return empty;
  const end = Math.min(offset + PAGE_SIZE, data.total);
  return (
    <>
      <ul className="divide-y">
        {data.items.map((item) => (
          <Fragment key={item.id}>{children(item, reload)}</Fragment>
        ))}
      </ul>
      {data.total > PAGE_SIZE && (
        <nav aria-label="Pages" className="flex items-center gap-2 border-t px-4 py-3 sm:px-5">
          <p className="mr-auto text-sm text-muted">
            {offset + 1}-{end} of {data.total.toLocaleString('en-US')}
          </p>
          <Button size="sm" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            Previous
          </Button>
          <Button
            size="sm"
            disabled={end >= data.total}
            onClick={() => setOffset(offset + PAGE_SIZE)}
          >
            Next
          </Button>
        </nav>
      )}
    </>
  );
}
