import { model, Schema, type IndexDefinition, type IndexOptions, type Model } from 'mongoose';
import type { Owners } from './ownership';

export type Index = [fields: IndexDefinition, options?: IndexOptions];

const declaredOwners = new Map<string, Owners>();

export function defineModel<T>(
  collection: string,
  fields: object,
  indexes: Index[] = [],
  owners: Owners = {},
): Model<T> {
  // Left to infer a type from the fields, the linter's type checker runs out of memory.
  const schema = new Schema<T>(fields as ConstructorParameters<typeof Schema<T>>[0], {
    collection,
    versionKey: false,
    minimize: false,
  });
  for (const [keys, options] of indexes) schema.index(keys, options);
  declaredOwners.set(collection, owners);
  return model<T>(collection, schema);
}

export function ownersOf({ modelName }: { modelName: string }): Owners {
  return declaredOwners.get(modelName) ?? {};
}

/** The kinds of field that most models have. */
export const field = {
  number: { type: Number, required: true },
  text: { type: String, required: true },
  date: { type: Date, required: true },
  count: { type: Number, default: 0 },
  rev: { type: Number, default: 1 },
  flag: { type: Boolean, default: false },
  now: { type: Date, default: () => new Date() },
  numberOrNull: { type: Number, default: null },
  textOrNull: { type: String, default: null },
  dateOrNull: { type: Date, default: null },
};

/** MongoDB removes a record about a minute after the date in this field. */
export function expiresBy(dateField: string, afterSeconds = 0): Index {
  return [{ [dateField]: 1 }, { expireAfterSeconds: afterSeconds }];
}

/** Unique among the records whose `textField` is set. */
export function uniqueWhereSet(textField: string, within: IndexDefinition = {}): Index {
  return [
    { ...within, [textField]: 1 },
    { unique: true, partialFilterExpression: { [textField]: { $gte: '' } } },
  ];
}
