import { DEFAULT_TAG_COLOR } from '@common/limits';
import { defineModel, field } from './define';

export interface TagRecord {
  _id: number;
  /** As first typed. */
  name: string;
  /** `foldName(name)`. */
  key: string;
  color: string;
  /** Of posts that are not deleted. */
  postCount: number;
}

export const TagModel = defineModel<TagRecord>(
  'tags',
  {
    _id: field.number,
    name: field.text,
    key: field.text,
    color: { type: String, default: DEFAULT_TAG_COLOR },
    postCount: field.count,
  },
  [[{ key: 1 }, { unique: true }], [{ postCount: -1, key: 1 }]],
);
