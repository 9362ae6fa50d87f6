import { defineModel, field } from './define';

export const MigrationModel = defineModel<{ _id: number; name: string; appliedAt: Date }>(
  'migrations',
  { _id: field.number, name: field.text, appliedAt: field.date },
);
