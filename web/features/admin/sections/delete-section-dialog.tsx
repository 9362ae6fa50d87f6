import { isolate } from '@common/direction';
import { plural } from '@common/numbers';
import { readersOf, widens } from '@common/readers';
import type { Group } from '@common/schemas/groups';
import type { Section, Subsection } from '@common/schemas/sections';
import { deleteSection, loadSections } from '@web/data/api/sections';
import { optionLabel } from '@web/features/posts/option-label';
import { placesIn, sectionAt, sectionLabel } from '@web/features/sections/section-tree';
import { Refusal } from '@web/shared/forms/refusal';
import { useConfirmation } from '@web/shared/forms/use-confirmation';
import { useForm } from '@web/shared/forms/use-form';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { SelectField } from '@web/ui/fields';
import { listOf } from '@web/ui/format';
import type { ReactElement } from 'react';
import { ReadersChange } from './readers-change';

interface DeleteSectionDialogProps {
  tree: Section[];
  groups: Group[] | undefined;
  section: Subsection;
  onClose: () => void;
}

function describeContents({ postCount }: Subsection, hasSubsections: boolean): string {
  // The count leaves out deleted posts, which need a section too.
  const posts =
    postCount > 0
      ? `It has ${plural(postCount, 'post')}.`
      : 'Deleted posts that can still be restored move there, if it has any.';
  return `${posts}${hasSubsections ? ' Its subsections are deleted too.' : ''} No post is lost.`;
}

export function DeleteSectionDialog({
  tree,
  groups,
  section,
  onClose,
}: DeleteSectionDialogProps): ReactElement {
  const confirmation = useConfirmation();
  const subsections = tree.find(({ id }) => id === section.id)?.subsections ?? [];
  const family = [section, ...subsections];
  const targets = placesIn(tree).filter(
    (place) => !family.some(({ id }) => id === sectionAt(place).id),
  );

  function confirm(moveTo: number): Promise<boolean> | boolean {
    const target = targets.find((place) => sectionAt(place).id === moveTo);
    if (!target) return true;
    const after = readersOf(sectionAt(target), tree);
    const opened = family.filter((leaving) => widens(readersOf(leaving, tree), after));
    if (!opened[0]) return true;
    return confirmation.ask({
      title: 'Let More People Read Its Posts?',
      message: `Everything posted in ${listOf(opened.map(({ name }) => `"${isolate(name)}"`))} opens to the readers of "${isolate(sectionLabel(target))}", with its files.`,
      confirmLabel: 'Move and Delete',
      details: <ReadersChange before={readersOf(opened[0], tree)} after={after} groups={groups} />,
    });
  }

  const form = useForm({
    defaultValues: { moveTo: String(section.parentId ?? '') },
    confirm: ({ moveTo }) => confirm(Number(moveTo)),
    async send({ moveTo }) {
      await deleteSection(section.id, Number(moveTo) || undefined);
      await loadSections().catch(() => undefined);
      onClose();
    },
    success: 'Section deleted successfully',
    failure: 'Operation failed',
  });

  return (
    <Dialog
      title="Delete Section"
      description={`Are you sure you want to delete "${section.name}"? This action cannot be undone and will affect all posts in this section.`}
      size="sm"
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit} onChange={form.clearErrors}>
        <div className="space-y-4">
          <SelectField
            label="Move its posts to"
            hint={describeContents(section, subsections.length > 0)}
            {...form.field('moveTo')}
          >
            <option value="" disabled>
              Choose a section
            </option>
            {targets.map((place) => (
              <option key={sectionAt(place).id} value={sectionAt(place).id}>
                {optionLabel(sectionLabel(place), sectionAt(place))}
              </option>
            ))}
          </SelectField>
          <Refusal message={form.refusal} />
        </div>
        <DialogActions>
          <Button data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="danger" isBusy={form.isBusy}>
            Delete
          </Button>
        </DialogActions>
      </form>
      {confirmation.dialog}
    </Dialog>
  );
}
