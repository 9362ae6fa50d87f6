import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { commentSchema } from './comments';
import { id, out, requiredText } from './fields';

/** A thread's title and state: what a link to it shows. */
export const headingSchema = object({
  id: out.number,
  title: out.text,
  sectionId: out.number,
  isQuestion: out.boolean,
  hasAcceptedAnswer: out.boolean,
  isLocked: out.boolean,
  isDuplicate: out.boolean,
});
export type Heading = InferType<typeof headingSchema>;

export const headingsQuerySchema = object({
  ids: requiredText('ids', LIMITS.urlLength).matches(
    new RegExp(String.raw`^\d{1,15}(?:,\d{1,15}){0,${LIMITS.maxPageSize - 1}}$`),
    `ids must be at most ${LIMITS.maxPageSize} whole numbers, with commas between them`,
  ),
});

export const backlinkSchema = headingSchema.shape({
  /** The first reply that holds the link; null if the post does, or is a duplicate. */
  commentId: out.number.nullable(),
});
export type Backlink = InferType<typeof backlinkSchema>;

export const duplicateSchema = object({
  ofId: id('The original').required('Choose the original thread'),
});
export type DuplicateInput = InferType<typeof duplicateSchema>;

export const originalSchema = headingSchema.shape({ solution: commentSchema.nullable() });
export type Original = InferType<typeof originalSchema>;
