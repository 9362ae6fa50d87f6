import type { Model, QueryFilter, SortOrder } from 'mongoose';
import { LIMITS } from '@common/limits';
import type { PageQuery } from '@common/schemas/moderation';
import { offsetPage, type Page } from '@api/http/paging';

/** One page of records with their total. It counts each time, which only admins' lists can afford. */
export async function findPage<T>(
  model: Model<T>,
  filter: QueryFilter<T>,
  order: Record<string, SortOrder>,
  { limit = LIMITS.pageSize, offset = 0 }: PageQuery,
): Promise<Page<T>> {
  const [records, total] = await Promise.all([
    model.find(filter).sort(order).skip(offset).limit(limit).lean<T[]>(),
    // With no filter, MongoDB would count the records themselves rather than an index.
    model.countDocuments(filter, Object.keys(filter).length === 0 ? { hint: '_id_' } : {}),
  ]);
  return offsetPage(records, total, offset);
}
