import { LIMITS } from '@common/limits';
import { http, type Page } from './http';

// For lists that grow at their end, by following the server's link to the next page.

/** The list with up to `count` more records. */
export async function fetchMore<T>(list: Page<T>, count: number): Promise<Page<T>> {
  if (!list.next) return list;
  const { pathname, searchParams } = new URL(list.next, location.href);
  const query = { ...Object.fromEntries(searchParams), limit: Math.min(count, LIMITS.maxPageSize) };
  const page = await http.getPage<T>(pathname, { query });
  return { ...page, items: [...list.items, ...page.items] };
}

/** The first `count` records of a list, in as many requests as that takes. */
export async function fetchFirst<T>(path: string, count: number): Promise<Page<T>> {
  let list: Page<T> = { items: [], total: 0, next: path };
  while (list.next && list.items.length < count) {
    list = await fetchMore(list, count - list.items.length);
  }
  return list;
}
