import type { Section } from '@common/schemas/sections';
import { findSection } from '@web/features/sections/section-tree';
import { SelectField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { optionLabel, SECTION_GONE } from './option-label';

interface SectionPickerProps {
  sections: Section[] | null;
  /** The subsection, or the main section while none is chosen; 0 for neither. */
  value: number;
  error: string | null;
  onChange: (sectionId: number) => void;
}

export function SectionPicker({
  sections,
  value,
  error,
  onChange,
}: SectionPickerProps): ReactElement {
  const { main, sub } = findSection(sections, value) ?? {};
  const subsections = main?.subsections ?? [];
  // A draft can outlast its section, or the right to read it.
  const isGone = sections !== null && value !== 0 && !main;
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <SelectField
        label="Main section"
        value={main?.id ?? 0}
        hint={sections?.length === 0 && 'No section is open to you. Ask an admin for access.'}
        error={isGone ? SECTION_GONE : null}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        <option value={0}>Choose a section</option>
        {sections?.map((section) => (
          <option key={section.id} value={section.id}>
            {optionLabel(section.name, section)}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Subsection"
        value={sub?.id ?? main?.id ?? 0}
        disabled={subsections.length === 0}
        error={error}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        <option value={main?.id ?? 0}>
          {main && subsections.length === 0 ? 'None in this section' : 'Choose a subsection'}
        </option>
        {subsections.map(({ id, name, isPrivate, isAdminOnly }) => (
          <option key={id} value={id}>
            {optionLabel(name, { isPrivate, isAdminOnly: isAdminOnly && !main?.isAdminOnly })}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
