import type { Section, Subsection } from '@common/schemas/sections';
import { deleteSection, loadSections } from '@web/data/api/sections';
import { sectionLabel, type SectionPlace } from '@web/features/sections/section-tree';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { SelectField } from '@web/ui/fields';
import { plural } from '@web/ui/format';
import { useState, type ReactElement } from 'react';

interface DeleteSectionDialogProps {
  tree: Section[];
  section: Subsection;
  onClose: () => void;
}

function placesOutside(tree: Section[], id: number): SectionPlace[] {
  return tree
    .filter((main) => main.id !== id)
    .flatMap((main) => [
      { main },
      ...main.subsections.filter((sub) => sub.id !== id).map((sub) => ({ main, sub })),
    ]);
}

export function DeleteSectionDialog({
  tree,
  section,
  onClose,
}: DeleteSectionDialogProps): ReactElement {
  const [moveTo, setMoveTo] = useState(section.parentId ?? undefined);
  const hasSubsections = tree.some((main) => main.id === section.id && main.subsections.length > 0);
  const { run, isBusy } = useAdminAction(
    () => deleteSection(section.id, moveTo).then(() => loadSections().catch(() => undefined)),
    'Section deleted successfully',
    onClose,
  );

  return (
    <ConfirmDialog
      title="Delete Section"
      message={`Are you sure you want to delete "${section.name}"? This action cannot be undone and will affect all posts in this section.`}
      isBusy={isBusy}
      onConfirm={run}
      onClose={onClose}
    >
      <SelectField
        label="Move its posts to"
        hint={`It has ${plural(section.postCount, 'post')}.${hasSubsections ? ' Its subsections are deleted too.' : ''} No post is lost.`}
        value={moveTo ?? ''}
        onChange={({ target }) => setMoveTo(Number(target.value))}
      >
        <option value="" disabled>
          Choose a section
        </option>
        {placesOutside(tree, section.id).map((place) => {
          const { id } = place.sub ?? place.main;
          return (
            <option key={id} value={id}>
              {sectionLabel(place)}
            </option>
          );
        })}
      </SelectField>
    </ConfirmDialog>
  );
}
