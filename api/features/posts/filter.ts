import type { AnswerState } from '@api/db/models/post';

/** A list's filters, with names resolved. Usable as it is in a query on posts. */
export interface PostFilter {
  isDeleted: false;
  sectionId?: { $in: number[] };
  tagIds?: number;
  authorId?: number;
  answerState?: AnswerState;
}
