import type { PageName } from '@common/pages';
import { defineModel, field } from './define';

/** A text that an admin wrote. A page with no record has its built-in text, or does not exist. */
export interface PageRecord {
  _id: PageName;
  content: string;
  /** The start of the text, with no markup. */
  summary: string;
  editedAt: Date;
}

export const PageModel = defineModel<PageRecord>('pages', {
  _id: field.text,
  content: field.text,
  summary: { type: String, default: '' },
  editedAt: field.date,
});
