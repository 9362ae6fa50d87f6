import { Schema } from 'mongoose';
import { DEFAULT_TAG_COLOR } from '@common/limits';
import { defineModel, field } from './define';

/** The name of a tag that was renamed to this one, or merged into it. */
export interface FormerName {
  key: string;
  /** Where it had posts then. To someone who reads none of these, it never existed. */
  sectionIds: number[];
}

export interface TagRecord {
  _id: number;
  /** As first typed. */
  name: string;
  /** `foldName(name)`, except while it is leaving. */
  key: string;
  /** Sections that keep their spelling, since someone who cannot read them typed another. */
  namesBySection: Record<number, string>;
  formerNames: FormerName[];
  /** Its posts are moving to another tag. */
  isLeaving: boolean;
  color: string;
  /** Of posts that are neither deleted nor held. */
  postCount: number;
  /** The same by section id, so that a count can leave out those that are hidden. */
  countsBySection: Record<number, number>;
  /** Raised by whatever relies on the tag, so that removing it at that moment conflicts. */
  writes: number;
}

export const TagModel = defineModel<TagRecord>(
  'tags',
  {
    _id: field.number,
    name: field.text,
    key: field.text,
    namesBySection: { type: Schema.Types.Mixed, default: () => ({}) },
    formerNames: { type: Schema.Types.Mixed, default: () => [] },
    isLeaving: field.flag,
    color: { type: String, default: DEFAULT_TAG_COLOR },
    postCount: field.count,
    countsBySection: { type: Schema.Types.Mixed, default: () => ({}) },
    writes: field.count,
  },
  [[{ key: 1 }, { unique: true }], [{ 'formerNames.key': 1 }], [{ postCount: -1, key: 1 }]],
);

/** An order to move a tag's posts to another. It stays until none is left. */
export interface TagMoveRecord {
  fromId: number;
  toId: number;
  /** Each batch raises it, and so conflicts with another server's batch. */
  batches: number;
}

export const TagMoveModel = defineModel<TagMoveRecord>(
  'tagmoves',
  { fromId: field.number, toId: field.number, batches: field.count },
  [[{ fromId: 1 }, { unique: true }]],
  { fromId: { owner: 'tags', fate: 'erase' }, toId: { owner: 'tags', fate: 'erase' } },
);
