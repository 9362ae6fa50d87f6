import type { Context } from 'koa';
import { badRequest } from '@api/system/http-errors';

export interface Page<T, Items = T[]> {
  items: Items;
  total: number;
  /** The query values that lead to the next page; null on the last. */
  next: Record<string, string | number> | null;
}

export function offsetPage<T>(items: T[], total: number, offset: number): Page<T> {
  const end = offset + items.length;
  return { items, total, next: items.length > 0 && end < total ? { offset: end } : null };
}

/** Puts a page's total and link in the headers, and returns what goes in the body. */
export function sendPage<Items>(ctx: Context, { items, total, next }: Page<unknown, Items>): Items {
  ctx.set('X-Total-Count', String(total));
  if (next) {
    const query = new URLSearchParams(ctx.querystring);
    query.delete('offset');
    for (const [name, value] of Object.entries(next)) query.set(name, String(value));
    ctx.set('Link', `<${ctx.path}?${query.toString()}>; rel="next"`);
  }
  return items;
}

interface Dated {
  _id: number;
  createdAt: Date;
}

export const NEWEST_FIRST = { createdAt: -1, _id: -1 } as const;

/** The filter for what follows a cursor in `NEWEST_FIRST` order. */
export function olderThan(cursor: string | undefined): object {
  if (cursor === undefined) return {};
  const [, time, id] = /^(-?\d{1,15})_(\d{1,15})$/.exec(cursor) ?? [];
  if (!time || !id) throw badRequest('The cursor is not one that this list gave out', 'cursor');
  const createdAt = new Date(Number(time));
  return { createdAt: { $lte: createdAt }, $nor: [{ createdAt, _id: { $gte: Number(id) } }] };
}

/** Takes `limit + 1` records in `NEWEST_FIRST` order: the extra one shows that more follow. */
export function cursorAfter(records: Dated[], limit: number): Page<never>['next'] {
  const last = records.length > limit ? records[limit - 1] : undefined;
  return last ? { cursor: `${last.createdAt.getTime()}_${last._id}` } : null;
}
