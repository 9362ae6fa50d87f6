import { Schema } from 'mongoose';
import { defineModel, field } from './define';

/** A record that an import has read and is about to write. `_id` is its key in the source. */
export interface StagedRecord<T = unknown> {
  _id: string;
  kind: string;
  createdAt: Date;
  solutionKey: string | null;
  record: T;
}

export const StagedRecordModel = defineModel<StagedRecord>(
  'stagedrecords',
  {
    _id: field.text,
    kind: field.text,
    createdAt: field.date,
    solutionKey: field.textOrNull,
    record: Schema.Types.Mixed,
  },
  [[{ kind: 1, createdAt: 1, _id: 1 }], [{ solutionKey: 1 }]],
);
