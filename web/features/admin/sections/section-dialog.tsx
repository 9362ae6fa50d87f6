import { isolate } from '@common/direction';
import { foldName } from '@common/names';
import {
  sectionInputSchema,
  type Section,
  type SectionInput,
  type Subsection,
} from '@common/schemas/sections';
import { createSection, loadSections, updateSection } from '@web/data/api/sections';
import { FormDialog, useDialogForm } from '@web/shared/forms/form-dialog';
import { useConfirmation } from '@web/shared/forms/use-confirmation';
import { Warning } from '@web/shared/forms/warning';
import { CheckboxField, SelectField, TextAreaField, TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { stillExisting, type LiveGroups } from '../groups/use-groups';
import { IconPicker } from './icon-picker';
import { ReadersChange } from './readers-change';
import { ReadersField } from './readers-field';
import { planEdit } from './section-changes';
import { TemplateField } from './template-field';

const NO_PARENT = 'none';

const toParentId = (option: string): number | null =>
  option === NO_PARENT ? null : Number(option);

interface SectionDialogProps {
  tree: Section[];
  groups: LiveGroups;
  /** As it is now, with what others have saved since the dialog opened. Left out for a new one. */
  section?: Subsection;
  onClose: () => void;
}

export function SectionDialog({
  tree,
  groups,
  section,
  onClose,
}: SectionDialogProps): ReactElement {
  const confirmation = useConfirmation();
  const hasSubsections = tree.some(
    (main) => main.id === section?.id && main.subsections.length > 0,
  );
  const lockedParent = tree.find((main) => main.id === section?.parentId && main.isAdminOnly);

  function confirm(input: SectionInput): Promise<boolean> | boolean {
    const widening = section && planEdit(section, tree, input, form.dirtyFields).widening;
    if (!widening) return true;
    return confirmation.ask({
      title: 'Let More People Read It?',
      message: `Everything already posted in "${isolate(section.name)}"${hasSubsections ? ', and in the subsections that follow it,' : ''} opens to its new readers, with its files.`,
      confirmLabel: 'Open and Save',
      details: <ReadersChange {...widening} groups={groups.data} />,
    });
  }

  async function save(input: SectionInput): Promise<void> {
    await (section
      ? updateSection(section.id, planEdit(section, tree, input, form.dirtyFields).changes)
      : createSection(input));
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
      isAdminOnly: Boolean(section?.isAdminOnly) && !lockedParent,
      // In the picker's order, so that ticking a group off and on again is no change.
      readGroupIds: section?.readGroupIds?.toSorted((a, b) => a - b) ?? null,
      // Until the admin changes it, it is not sent.
      template: undefined as SectionInput['template'],
    },
    toInput: (fields) => ({
      ...fields,
      parentId: toParentId(fields.parentId),
      readGroupIds: fields.readGroupIds && stillExisting(fields.readGroupIds, groups),
    }),
    confirm,
    send: save,
  });
  const { name, icon, isAdminOnly, readGroupIds } = form.values;
  const parentId = toParentId(form.values.parentId);
  const parent = tree.find((main) => main.id === parentId);
  const hasTwin = (parent?.subsections ?? tree).some(
    (other) => other.id !== section?.id && foldName(other.name.trim()) === foldName(name.trim()),
  );
  const isLocked = isAdminOnly || Boolean(parent?.isAdminOnly);

  return (
    <FormDialog form={form}>
      <TextField label="Name" required data-autofocus {...form.field('name')} />
      {hasTwin && (
        <Warning>
          {parent
            ? `"${isolate(parent.name)}" already has a subsection`
            : 'There is already a main section'}{' '}
          of this name. Members will not be able to tell the two apart.
        </Warning>
      )}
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
      <ReadersField
        parent={parent}
        groups={groups}
        value={readGroupIds}
        onChange={(chosen) => form.setValue('readGroupIds', chosen)}
      />
      <CheckboxField
        label="Only admins post"
        hint={
          parent?.isAdminOnly
            ? `It takes this from "${isolate(parent.name)}".`
            : 'Other readers can still reply. For announcements and rules.'
        }
        disabled={parent?.isAdminOnly}
        checked={isLocked}
        onChange={({ target }) => form.setValue('isAdminOnly', target.checked)}
      />
      {lockedParent && !isLocked && (
        <Warning>
          Outside "{isolate(lockedParent.name)}", every member who reads this section can post in
          it. Tick "Only admins post" to keep the rule.
        </Warning>
      )}
      <TemplateField
        sectionId={section?.id}
        hasParent={parentId !== null}
        isSending={form.isBusy}
        onChange={(template) => form.setValue('template', template)}
      />
      <IconPicker
        section={{ name, icon, parentId }}
        onChange={(chosen) => form.setValue('icon', chosen)}
      />
      {confirmation.dialog}
    </FormDialog>
  );
}
