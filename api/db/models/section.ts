import type { ReadRule } from '@common/readers';
import { defineModel, field } from './define';

/** Sums over a section's own posts that are not deleted, so that no request has to count. */
export interface SectionTallies {
  postCount: number;
  unansweredCount: number;
  solvedCount: number;
  viewsCount: number;
}

export interface SectionRecord extends SectionTallies {
  _id: number;
  /** Raised by writes that depend on the section, so that they conflict with its deletion. */
  rev: number;
  name: string;
  description: string;
  icon: string | null;
  parentId: number | null;
  /** Holds for its subsections too. */
  isAdminOnly: boolean;
  /** Null for everyone. See `common/readers.ts`. */
  readGroupIds: number[] | null;
  /** Deleted sections whose posts moved here. Their search entries still name them. */
  formerIds: number[];
}

export const SectionModel = defineModel<SectionRecord>(
  'sections',
  {
    _id: field.number,
    rev: field.rev,
    name: field.text,
    description: { type: String, default: '' },
    icon: field.textOrNull,
    parentId: field.numberOrNull,
    isAdminOnly: field.flag,
    readGroupIds: { type: [Number], default: null },
    formerIds: [Number],
    postCount: field.count,
    unansweredCount: field.count,
    solvedCount: field.count,
    viewsCount: field.count,
  },
  [],
  {
    parentId: { owner: 'sections', fate: 'clear' },
    readGroupIds: { owner: 'groups', fate: 'clear' },
    formerIds: { owner: 'sections', fate: 'outlive' },
  },
);

export function ruleOf({ _id, parentId, readGroupIds }: SectionRecord): ReadRule {
  return { id: _id, parentId, readGroupIds };
}
