import { Schema } from 'mongoose';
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
  /** The same by section id, so that a count can leave out those that are hidden. */
  countsBySection: Record<number, number>;
}

export const TagModel = defineModel<TagRecord>(
  'tags',
  {
    _id: field.number,
    name: field.text,
    key: field.text,
    color: { type: String, default: DEFAULT_TAG_COLOR },
    postCount: field.count,
    countsBySection: { type: Schema.Types.Mixed, default: () => ({}) },
  },
  [[{ key: 1 }, { unique: true }], [{ postCount: -1, key: 1 }]],
);
