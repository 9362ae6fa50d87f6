import { array, object, type InferType } from 'yup';
import { id, out, requiredText, text } from './fields';

const subsectionSchema = object({
  id: out.number,
  name: out.text,
  description: out.text,
  icon: out.text.nullable(),
  parentId: out.number.nullable(),
  /** A main section's count includes its subsections. */
  postCount: out.number,
  /** Only admins post here. Subsections take it from their parent. */
  isAdminOnly: out.boolean,
});
export type Subsection = InferType<typeof subsectionSchema>;

export const sectionSchema = subsectionSchema.shape({
  subsections: array(subsectionSchema).defined(),
});
export type Section = InferType<typeof sectionSchema>;

export const sectionInputSchema = object({
  name: requiredText('Name', 100),
  description: text('Description', 500).nullable(),
  icon: text('Icon', 100).nullable(),
  parentId: id('Parent section').nullable(),
});
export type SectionInput = InferType<typeof sectionInputSchema>;

export const deleteSectionQuerySchema = object({ moveTo: id('moveTo') });

export const watchStateSchema = object({ isWatching: out.boolean });
export type WatchState = InferType<typeof watchStateSchema>;
