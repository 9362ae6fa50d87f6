import type { Section, Subsection } from '@common/schemas/sections';
import { createSection, loadSections, updateSection } from '@web/data/api/sections';
import { FormDialog } from '@web/shared/forms/form-dialog';
import { SelectField, TextAreaField, TextField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import { IconPicker } from './icon-picker';

interface SectionDialogProps {
  tree: Section[];
  /** Left out for a new one. */
  section?: Subsection;
  onClose: () => void;
}

export function SectionDialog({ tree, section, onClose }: SectionDialogProps): ReactElement {
  const [name, setName] = useState(section?.name ?? '');
  const [description, setDescription] = useState(section?.description ?? '');
  const [icon, setIcon] = useState(section?.icon ?? null);
  const [parentId, setParentId] = useState(section?.parentId ?? null);
  const hasSubsections = tree.some(
    (main) => main.id === section?.id && main.subsections.length > 0,
  );

  async function save(): Promise<void> {
    const input = { name, description, icon, parentId };
    await (section ? updateSection(section.id, input) : createSection(input));
    // With no socket, nothing else would show the change. If this fails, the next poll will.
    await loadSections().catch(() => undefined);
  }

  return (
    <FormDialog noun="Section" isNew={!section} save={save} onClose={onClose}>
      {(errors) => (
        <>
          <TextField
            label="Name"
            required
            data-autofocus
            value={name}
            error={errors.name}
            onChange={(event) => setName(event.target.value)}
          />
          <TextAreaField
            label="Description"
            rows={2}
            value={description}
            error={errors.description}
            onChange={(event) => setDescription(event.target.value)}
          />
          <SelectField
            label="Parent section"
            hint={hasSubsections && 'A section with subsections stays a main section.'}
            error={errors.parentId}
            disabled={hasSubsections}
            value={parentId ?? 'none'}
            onChange={({ target }) =>
              setParentId(target.value === 'none' ? null : Number(target.value))
            }
          >
            <option value="none">None (main section)</option>
            {tree
              .filter((main) => main.id !== section?.id)
              .map((main) => (
                <option key={main.id} value={main.id}>
                  {main.name}
                </option>
              ))}
          </SelectField>
          <IconPicker section={{ name, icon, parentId }} onChange={setIcon} />
        </>
      )}
    </FormDialog>
  );
}
