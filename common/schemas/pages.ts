import { object, string, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { PAGE_NAMES } from '../pages';
import { editFields } from './content';
import { choice, out, requiredText } from './fields';

export const pageNameField = string().oneOf(PAGE_NAMES).defined();

export const sitePageSchema = object({
  name: pageNameField,
  content: out.text,
  editedAt: out.date,
});
export type SitePage = InferType<typeof sitePageSchema>;

export const sitePageParamsSchema = object({ name: choice('Page', PAGE_NAMES).required() });

export const sitePageVersionSchema = object({ baseEditedAt: editFields.baseEditedAt });

export const sitePageInputSchema = sitePageVersionSchema.shape({
  content: requiredText('Content', LIMITS.bodyLength),
});
export type SitePageInput = InferType<typeof sitePageInputSchema>;
