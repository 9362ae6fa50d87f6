import mongoose, { type Model, type mongo } from 'mongoose';
import { ownersOf } from './models/define';
import { MODELS } from './models/list';
import { OWNERS, type Belonging, type Owner } from './models/ownership';

export type AnyModel = Model<mongo.Document>;

/** One field of one model that holds an owner's id. */
export interface Reference extends Belonging {
  model: AnyModel;
  field: string;
}

export function modelOf(collection: string): AnyModel {
  return mongoose.model<mongo.Document>(collection);
}

const isOwner = ({ model }: Reference): boolean => OWNERS.some((name) => name === model.modelName);

/** All that the models declare. Records that own others come last, so that they go last. */
export const REFERENCES: Reference[] = MODELS.flatMap((declaring) =>
  Object.entries(ownersOf(declaring)).map(([field, belonging]) => ({
    ...belonging,
    field,
    model: modelOf(declaring.modelName),
  })),
).sort((a, b) => Number(isOwner(a)) - Number(isOwner(b)));

/** Takes an owner's id out of the records that hold it. True if there were any. */
export async function clearReference(
  { model, field }: Reference,
  id: number,
  within = {},
): Promise<boolean> {
  const isList =
    model.schema.pathType(field) === 'real' && model.schema.path(field).instance === 'Array';
  const update = {
    ...(isList ? { $pull: { [field]: id } } : { $set: { [field]: null } }),
    ...('rev' in model.schema.paths && { $inc: { rev: 1 } }),
  };
  return (await model.updateMany({ ...within, [field]: id }, update)).modifiedCount > 0;
}

interface Options {
  /** Leaves out what may be too much for one. Call again without it afterwards. */
  isInTransaction?: boolean;
  /** Narrows every query, so that an index can serve it. */
  within?: object;
}

/** Erases or clears what belongs to an owner that is going. True if any record was cleared. */
export async function releaseBelongings(
  owner: Owner,
  id: number,
  { isInTransaction = false, within = {} }: Options = {},
): Promise<boolean> {
  let isAnyCleared = false;
  for (const reference of REFERENCES) {
    const { model, field, fate, isMany } = reference;
    if (reference.owner !== owner || (isMany && isInTransaction)) continue;
    if (fate === 'erase') await model.deleteMany({ ...within, [field]: id });
    if (fate === 'clear' && (await clearReference(reference, id, within))) isAnyCleared = true;
  }
  return isAnyCleared;
}
