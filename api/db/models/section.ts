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
    postCount: field.count,
    unansweredCount: field.count,
    solvedCount: field.count,
    viewsCount: field.count,
  },
  [],
  {
    parentId: { owner: 'sections', fate: 'clear' },
  },
);
