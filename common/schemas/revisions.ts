import { array, object, type InferType } from 'yup';
import { authorSchema } from './author';
import { attachmentSchema } from './content';
import { choice, id, idParamsSchema, out, pageQuerySchema } from './fields';

/** One version of a post or reply. The current one has the highest `number`. */
export const revisionSchema = object({
  /** From 1, with no gaps. */
  number: out.number,
  /** A reply has none. */
  title: out.text.optional(),
  content: out.text,
  imageUrl: out.text.nullable(),
  /** For the record only: a file that an edit took out is no longer served. */
  attachments: array(attachmentSchema.pick(['url', 'name', 'size'])).defined(),
  editor: authorSchema,
  createdAt: out.date,
  /** The asker accepted this version as the solution. */
  isAccepted: out.boolean,
  /** Its title, text and files are empty for all but staff. */
  isHidden: out.boolean,
  /** Hidden, and empty for staff too. */
  isErased: out.boolean,
  /** It was edited before its history began. Who did that is unknown, so `editor` is the author. */
  followsUnkeptEdits: out.boolean,
});
export type Revision = InferType<typeof revisionSchema>;

export const revisionQuerySchema = pageQuerySchema.shape({
  sortBy: choice('sortBy', ['oldest', 'newest']),
});
export type RevisionQuery = InferType<typeof revisionQuerySchema>;

export const revisionParamsSchema = idParamsSchema.shape({ number: id('Number').required() });

/** A post or a reply, by its own id. */
export interface WritingRef {
  kind: 'post' | 'comment';
  id: number;
}
