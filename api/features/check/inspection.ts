import { isDeepStrictEqual } from 'node:util';
import type { Model } from 'mongoose';
import type { Tx } from '@api/db/transaction';

export interface Fault {
  /** The id whose inspection found it. */
  subject: number;
  message: string;
  repair: (tx: Tx) => Promise<unknown>;
}

/** One kind of record, checked a batch of ids at a time so that memory stays flat. */
export interface Inspection {
  label: string;
  subjects: () => AsyncIterable<number>;
  /** May run in a transaction, so its queries go one at a time. */
  inspect: (ids: number[]) => Promise<Fault[]>;
}

export async function* idsOf<T extends { _id: number }>(
  model: Model<T>,
  filter = {},
): AsyncGenerator<number> {
  const records = model.find(filter, '_id').sort({ _id: 1 }).lean<{ _id: number }[]>();
  for await (const { _id } of records.cursor({ batchSize: 2_000 })) yield _id;
}

const describe = (value: unknown): string =>
  Array.isArray(value) ? JSON.stringify(value) : String(value);

/** Compares stored fields with what they should be: a fault for each one that differs. */
export function drift<T extends object>(
  subject: number,
  name: string,
  stored: T,
  expected: Partial<T>,
  set: (fields: Partial<T>) => Promise<unknown>,
): Fault[] {
  return (Object.keys(expected) as (keyof T & string)[])
    .filter((field) => !isDeepStrictEqual(stored[field], expected[field]))
    .map((field) => ({
      subject,
      message: `${name}: ${field} is ${describe(stored[field])}, should be ${describe(expected[field])}`,
      repair: () => set({ [field]: expected[field] } as Partial<T>),
    }));
}
