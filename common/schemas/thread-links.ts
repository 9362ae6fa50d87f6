import { object, type InferType } from 'yup';
import { commentSchema } from './comments';
import { id, out } from './fields';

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
