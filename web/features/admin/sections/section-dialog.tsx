import {
  sectionInputSchema,
  type Section,
  type SectionInput,
  type Subsection,
} from '@common/schemas/sections';
import { createSection, loadSections, updateSection } from '@web/data/api/sections';
import { FormDialog, useDialogForm } from '@web/shared/forms/form-dialog';
import { SelectField, TextAreaField, TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { IconPicker } from './icon-picker';

const NO_PARENT = 'none';

const toParentId = (option: string): number | null =>
  option === NO_PARENT ? null : Number(option);

interface SectionDialogProps {
  tree: Section[];
  /** Left out for a new one. */
  section?: Subsection;
  onClose: () => void;
}

export function SectionDialog({ tree, section, onClose }: SectionDialogProps): ReactElement {
  const hasSubsections = tree.some(
    (main) => main.id === section?.id && main.subsections.length > 0,
  );

  async function save(input: SectionInput): Promise<void> {
    await (section ? updateSection(section.id, input) : createSection(input));
    // With no socket, nothing else would show the change. If this fails, the next poll will.
    await loadSections().catch(() => undefined);
  }

  const form = useDialogForm({
    noun: 'Section',
    isNew: !section,
    onClose,
    schema: sectionInputSchema,
    defaultValues: {
      name: section?.name ?? '',
      description: section?.description ?? '',
      icon: section?.icon ?? null,
      parentId: String(section?.parentId ?? NO_PARENT),
    },
    toInput: (fields) => ({ ...fields, parentId: toParentId(fields.parentId) }),
    send: save,
  });
  const { name, icon, parentId } = form.values;

  return (
    <FormDialog form={form}>
      <TextField label="Name" required data-autofocus {...form.field('name')} />
      <TextAreaField label="Description" rows={2} {...form.field('description')} />
      <SelectField
        label="Parent section"
        hint={hasSubsections && 'A section with subsections stays a main section.'}
        disabled={hasSubsections}
        {...form.field('parentId')}
      >
        <option value={NO_PARENT}>None (main section)</option>
        {tree
          .filter((main) => main.id !== section?.id)
          .map((main) => (
            <option key={main.id} value={main.id}>
              {main.name}
            </option>
          ))}
      </SelectField>
      <IconPicker
        section={{ name, icon, parentId: toParentId(parentId) }}
        onChange={(chosen) => form.setValue('icon', chosen)}
      />
    </FormDialog>
  );
}
