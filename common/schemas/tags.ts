import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { choice, id, out, pageQuerySchema, requiredText, text } from './fields';
import { tagSchema } from './posts';

export const countedTagSchema = tagSchema.shape({
  postCount: out.number,
  /** Set while its posts move to another tag, after a rename or a merge. */
  isLeaving: out.boolean.optional(),
});
export type CountedTag = InferType<typeof countedTagSchema>;

export const tagQuerySchema = pageQuerySchema.shape({
  search: text('Search text', LIMITS.searchLength),
  /** The one tag that this name, or old name, stands for. */
  tag: text('Tag', LIMITS.tagLength),
  sortBy: choice('sortBy', ['popular', 'name', 'match']),
});
export type TagQuery = InferType<typeof tagQuerySchema>;

export const tagRenameSchema = object({
  name: requiredText('Name', LIMITS.tagLength).matches(
    /^[^,]*$/,
    'Name must not contain a comma, which separates tags',
  ),
});

export const tagMergeSchema = object({
  intoId: id('intoId').required('Choose the tag to merge into'),
});
