import { array, object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { filledText, flag, id, out, requiredText, text } from './fields';
import { groupIdsField } from './groups';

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
  /** Null for everyone. Otherwise admins and these groups read it, if they can read its parent. */
  readGroupIds: array(out.number).nullable().defined(),
  /** It has such a list, or its parent has. */
  isPrivate: out.boolean,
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
  isAdminOnly: flag('isAdminOnly'),
  readGroupIds: groupIdsField('readGroupIds').nullable(),
  /** HTML that a new post starts with. It is read back by a call of its own. */
  template: text('Template', LIMITS.templateLength).nullable(),
});
export type SectionInput = InferType<typeof sectionInputSchema>;

export const sectionChangesSchema = sectionInputSchema
  .shape({ name: filledText('Name', 100) })
  .partial();
export type SectionChanges = InferType<typeof sectionChangesSchema>;

export const sectionTemplateSchema = object({
  template: out.text.nullable(),
  /** The section has none of its own, and this is its parent's. */
  isInherited: out.boolean,
});
export type SectionTemplate = InferType<typeof sectionTemplateSchema>;

export const deleteSectionQuerySchema = object({ moveTo: id('moveTo') });

export const watchStateSchema = object({ isWatching: out.boolean });
export type WatchState = InferType<typeof watchStateSchema>;
