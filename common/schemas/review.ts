import { array, object, string, type InferType } from 'yup';
import { authorSchema } from './author';
import { holdReasonField } from './content';
import { id, out } from './fields';

/** A post or reply that waits for staff. */
export const heldItemSchema = object({
  type: string().oneOf(['post', 'comment']).defined(),
  /** That of the post or of the reply. */
  id: out.number,
  rev: out.number,
  postId: out.number,
  commentId: out.number.nullable(),
  /** The thread's. */
  title: out.text,
  /** How it begins, as plain text. */
  excerpt: out.text,
  reason: holdReasonField.defined(),
  heldAt: out.date,
});
export type HeldItem = InferType<typeof heldItemSchema>;

/** The same with what staff need to judge it. */
export const reviewItemSchema = heldItemSchema.shape({
  author: authorSchema,
  isByNewcomer: out.boolean,
  /** The outside sites that its beginning links to. */
  sites: array(out.text).defined(),
  /** The reasons of its first flags. */
  flags: array(out.text).defined(),
});
export type ReviewItem = InferType<typeof reviewItemSchema>;

/** With `rev`, a text that has changed since it was read is not approved. */
export const approvalSchema = object({ rev: id('rev') });
export type Approval = InferType<typeof approvalSchema>;
