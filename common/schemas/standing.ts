import { object, type InferType } from 'yup';
import { authorSchema } from './author';
import { commentSchema } from './comments';
import { choice, flag, id, out, pageQuerySchema, text } from './fields';
import { tagSchema } from './posts';

/** A reply as a profile lists it, away from its thread. */
export const memberCommentSchema = commentSchema.shape({
  post: object({ id: out.number, title: out.text, sectionId: out.number, authorId: out.number }),
});
export type MemberComment = InferType<typeof memberCommentSchema>;

export const memberCommentQuerySchema = pageQuerySchema.shape({
  /** Solutions to the questions of others. */
  accepted: flag('accepted'),
  cursor: text('Cursor', 100),
});
export type MemberCommentQuery = InferType<typeof memberCommentQuerySchema>;

/** How many questions of others the member with this id has solved in public sections. */
export const solutionsCountSchema = object({ id: out.number, solutionsCount: out.number });
export type SolutionsCount = InferType<typeof solutionsCountSchema>;

export const solvedTagSchema = tagSchema.shape({ solutionsCount: out.number });
export type SolvedTag = InferType<typeof solvedTagSchema>;

export const solverSchema = object({ member: authorSchema, solutionsCount: out.number });
export type Solver = InferType<typeof solverSchema>;

export const solverQuerySchema = pageQuerySchema.pick(['limit']).shape({
  /** `month` is the solutions that were written in this calendar month, in UTC. */
  period: choice('period', ['month', 'all']),
  sectionId: id('sectionId'),
});
export type SolverQuery = InferType<typeof solverQuerySchema>;
