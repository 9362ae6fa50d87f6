import type { Model, QueryFilter } from 'mongoose';

/** Reading or writing this much takes a few milliseconds. */
const BATCH_BYTES = 128 * 1024;

/** Where a record is and how large, which MongoDB can say without sending it. */
export interface Sized {
  _id: number;
  bytes: number;
}

export const SIZE_ONLY = { bytes: { $bsonSize: '$$ROOT' } };

/** The items in order, in batches of at most `most` in size. One that is larger goes alone. */
export async function* inBatches<T>(
  items: Iterable<T> | AsyncIterable<T>,
  sizeOf: (item: T) => number,
  most = BATCH_BYTES,
): AsyncGenerator<T[], void> {
  let [batch, size]: [T[], number] = [[], 0];
  for await (const item of items) {
    if (batch.length > 0 && size + sizeOf(item) > most) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(item);
    size += sizeOf(item);
  }
  if (batch.length > 0) yield batch;
}

type Order = Record<string, 1 | -1>;

export const SIZES_AT_ONCE = 200;

/** The ids of the first matching records: as many as make one batch. */
export async function firstBatchOf<T extends { _id: number }>(
  model: Model<T>,
  filter: QueryFilter<T>,
  order: Order = {},
  most = SIZES_AT_ONCE,
): Promise<number[]> {
  const sizes = await model.find(filter, SIZE_ONLY).sort(order).limit(most).lean<Sized[]>();
  const first = await inBatches(sizes, ({ bytes }) => bytes).next();
  return first.done ? [] : first.value.map(({ _id }) => _id);
}

/** All the matching records, a batch at a time. Each is read only when the one before is used. */
export async function* readInBatches<T>(
  model: Model<T>,
  filter: object,
  { order = {}, fields = '' }: { order?: Order; fields?: string } = {},
): AsyncGenerator<T[], void> {
  const sizes = model
    .find(filter, SIZE_ONLY)
    .sort(order)
    .lean<Sized[]>()
    .cursor({ batchSize: SIZES_AT_ONCE });
  try {
    for await (const batch of inBatches<Sized>(sizes, ({ bytes }) => bytes)) {
      const stillMatching: object = { ...filter, _id: { $in: batch.map(({ _id }) => _id) } };
      yield await model.find(stillMatching, fields).sort(order).hint({ _id: 1 }).lean<T[]>();
    }
  } finally {
    await sizes.close();
  }
}
