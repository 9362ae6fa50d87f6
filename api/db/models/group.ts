import { defineModel, field } from './define';

/** Its members name it in their `groupIds`, so that a request knows them with no further query. */
export interface GroupRecord {
  _id: number;
  name: string; /** `foldName(name)`. */
  key: string; /** Raised by writes that depend on the group, so that they conflict with its deletion. */
  rev: number;
}

export const GroupModel = defineModel<GroupRecord>(
  'groups',
  { _id: field.number, name: field.text, key: field.text, rev: field.rev },
  [[{ key: 1 }, { unique: true }]],
);
