import mongoose, { type mongo } from 'mongoose';
import type { Fault, Inspection } from './inspection';

interface Stored {
  collection: { name: string };
}

export interface Reference {
  from: Stored;
  field: string;
  to: Stored;
  /** What becomes of records that point at nothing; or how to put back what they point at. */
  repair: 'delete' | 'clear' | 'pull' | ((missingId: number) => Promise<unknown>);
  /** The filter for the records that count, if a job is about to remove others. */
  settled?: () => Promise<object>;
}

const modelOf = ({ collection }: Stored): mongoose.Model<mongo.Document> =>
  mongoose.model<mongo.Document>(collection.name);

async function* targetsOf({ from, field }: Reference): AsyncGenerator<number> {
  const targets = modelOf(from).aggregate<{ _id: number }>([
    { $unwind: `$${field}` },
    { $group: { _id: `$${field}` } },
  ]);
  for await (const { _id } of targets.cursor({ batchSize: 2_000 })) yield _id;
}

function mend({ from, field, repair }: Reference, id: number): Promise<unknown> {
  if (typeof repair === 'function') return repair(id);
  const filter = { [field]: id };
  if (repair === 'delete') return modelOf(from).deleteMany(filter);
  const update = repair === 'pull' ? { $pull: { [field]: id } } : { $set: { [field]: null } };
  return modelOf(from).updateMany(filter, update);
}

async function findDangling(reference: Reference, ids: number[]): Promise<Fault[]> {
  const { from, field, to } = reference;
  const present = new Set<unknown>(await modelOf(to).distinct('_id', { _id: { $in: ids } }));
  const missing = ids.filter((id) => !present.has(id));
  if (missing.length === 0) return [];

  const pointing = { $and: [{ [field]: { $in: missing } }, (await reference.settled?.()) ?? {}] };
  const used = new Set<unknown>(await modelOf(from).distinct(field, pointing));
  return missing
    .filter((id) => used.has(id))
    .map((id) => ({
      subject: id,
      message: `${from.collection.name}: ${field} ${id} is not among the ${to.collection.name}`,
      repair: () => mend(reference, id),
    }));
}

export function inspectReference(reference: Reference): Inspection {
  return {
    label: 'References',
    subjects: () => targetsOf(reference),
    inspect: (ids) => findDangling(reference, ids),
  };
}
