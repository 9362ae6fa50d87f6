import type { PageQuery } from '@common/schemas/moderation';
import { useEntryState } from '@web/data/entry-memory';
import type { Page } from '@web/data/http';
import { useCallback, useImperativeHandle, type ReactElement, type Ref } from 'react';
import { PagedRows, type RowsProps } from './paged-rows';
import { useAdminList, type AdminListName } from './use-admin-list';

const PAGE_SIZE = 20;

/** For a change that is made outside the rows, such as adding one. */
export interface ListHandle {
  reload: () => void;
}

interface PagedListProps<T> extends RowsProps<T> {
  ref?: Ref<ListHandle>;
  name: AdminListName;
  /** Must keep its identity, as for `useLiveRead`. */
  read: (query: PageQuery) => Promise<Page<T>>;
  /** Tells apart the lists that a search or filter makes. Give it as `key` too. */
  selection?: string;
}

/** One of the dashboard's lists. */
export function PagedList<T extends { id: number }>({
  ref,
  name,
  read,
  selection = '',
  ...rows
}: PagedListProps<T>): ReactElement {
  const [offset, setOffset] = useEntryState(`offset in ${name} ${selection}`, 0);
  const readPage = useCallback(() => read({ limit: PAGE_SIZE, offset }), [read, offset]);
  const live = useAdminList(name, readPage);
  const { reload } = live;
  useImperativeHandle(ref, () => ({ reload }), [reload]);
  return <PagedRows live={live} paging={{ size: PAGE_SIZE, offset, setOffset }} {...rows} />;
}
