import { defineModel, field } from './define';

/** Kept apart from its section, whose record is read for every list of posts. */
export interface SectionTemplateRecord {
  sectionId: number;
  content: string;
}

export const SectionTemplateModel = defineModel<SectionTemplateRecord>(
  'sectionTemplates',
  { sectionId: field.number, content: field.text },
  [[{ sectionId: 1 }, { unique: true }]],
  { sectionId: { owner: 'sections', fate: 'erase' } },
);
