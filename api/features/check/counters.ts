import mongoose, { type Model } from 'mongoose';
import { CounterModel } from '@api/db/models/counter';
import { ownersOf } from '@api/db/models/define';
import { MODELS } from '@api/db/models/list';
import { MigrationModel } from '@api/db/models/migration';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { TagModel } from '@api/db/models/tag';
import type { Inspection } from './inspection';

type Numbered = Model<{ _id: number }>;

/** These models do not take their ids from a counter. Nor do those that share their owner's. */
const UNCOUNTED: unknown[] = [MigrationModel, SearchEntryModel, TagModel];

/** A counter that is behind would hand out an id that is in use. */
function inspectCounter(model: Numbered): Inspection {
  const { name } = model.collection;
  return {
    label: 'Id counters',
    async *subjects() {
      const newest = await model.findOne({}, '_id').sort({ _id: -1 }).lean();
      if (newest) yield newest._id;
    },
    async inspect([highest = 0]) {
      const value = (await CounterModel.findById(name).lean())?.value ?? 0;
      if (value >= highest) return [];
      const message = `The counter of ${name} is at ${value}, but id ${highest} is in use`;
      const repair = (): Promise<unknown> =>
        CounterModel.updateOne({ _id: name }, { $max: { value: highest } }, { upsert: true });
      return [{ subject: highest, message, repair }];
    },
  };
}

export const counterInspections = MODELS.map(({ modelName }): Numbered =>
  mongoose.model<{ _id: number }>(modelName),
)
  .filter((model) => model.schema.path('_id').instance === 'Number' && !UNCOUNTED.includes(model))
  .filter((model) => !('_id' in ownersOf(model)))
  .map(inspectCounter);
