import { CounterModel } from './models/counter';

/**
 * Reserves `count` ids in a row and returns the first. This never joins a transaction, where the
 * counter would make all writes conflict; a write that fails leaves a gap.
 */
export async function reserveIds(collection: string, count: number): Promise<number> {
  const { value } = await CounterModel.findOneAndUpdate(
    { _id: collection },
    { $inc: { value: count } },
    { upsert: true, returnDocument: 'after', session: null },
  )
    .orFail()
    .lean();
  return value - count + 1;
}

/** Replies and notifications are many, and nobody reads their ids, so they are reserved ahead. */
const BLOCK_SIZES: Record<string, number> = { comments: 50, notifications: 200 };

const blocks = new Map<string, { next: number; end: number }>();

/** The next id for a record of this model. */
export async function nextId(model: { collection: { name: string } }): Promise<number> {
  const { name } = model.collection;
  const block = blocks.get(name);
  if (block && block.next < block.end) return block.next++;

  const size = BLOCK_SIZES[name] ?? 1;
  const first = await reserveIds(name, size);
  blocks.set(name, { next: first + 1, end: first + size });
  return first;
}

/** Reserved ids belong to one database. */
export function forgetReservedIds(): void {
  blocks.clear();
}
