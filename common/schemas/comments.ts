import { array, object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { authorSchema } from './author';
import {
  attachmentSchema,
  attachmentsField,
  creditSchema,
  editFields,
  holdFields,
  imageUrlField,
} from './content';
import { id, limitField, out, requiredText, wholeNumber } from './fields';

export const commentSchema = object({
  id: out.number,
  rev: out.number,
  postId: out.number,
  /** Its place in the thread, from 1; 0 while a new one is held. A deleted reply leaves a gap. */
  position: out.number,
  parentId: out.number.nullable(),
  content: out.text,
  authorId: out.number,
  author: authorSchema,
  imageUrl: out.text.nullable(),
  attachments: array(attachmentSchema).defined(),
  ...holdFields,
  isAccepted: out.boolean,
  /** It is the solution, and its text or files have changed since it was accepted. */
  isEditedSinceAccepted: out.boolean,
  likesCount: out.number,
  credit: creditSchema.nullable(),
  createdAt: out.date,
  editedAt: out.date.nullable(),
  /** The last edit, or the current version, is not the author's. */
  isEditedByStaff: out.boolean,
  /** Reads add it; broadcasts never carry it. */
  isLiked: out.boolean.optional(),
});
export type Comment = InferType<typeof commentSchema>;

const commentFields = {
  content: requiredText('Comment content', LIMITS.bodyLength),
  imageUrl: imageUrlField,
  attachments: attachmentsField(LIMITS.replyAttachments),
};

export const createCommentSchema = object({
  ...commentFields,
  parentId: id('parentId').nullable(),
});
export type CreateCommentInput = InferType<typeof createCommentSchema>;

export const updateCommentSchema = object({ ...commentFields, ...editFields });
export type UpdateCommentInput = InferType<typeof updateCommentSchema>;

/** `after` and `before` are positions. With `before`, `limit` takes the replies nearest to it. */
export const commentQuerySchema = object({
  limit: limitField(LIMITS.repliesPerPost),
  offset: wholeNumber('Offset'),
  after: wholeNumber('after'),
  before: wholeNumber('before'),
});
export type CommentQuery = InferType<typeof commentQuerySchema>;
