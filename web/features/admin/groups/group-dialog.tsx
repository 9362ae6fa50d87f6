import { groupInputSchema, type Group } from '@common/schemas/groups';
import { createGroup, renameGroup } from '@web/data/api/groups';
import { FormDialog, useDialogForm } from '@web/shared/forms/form-dialog';
import { TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';

interface GroupDialogProps {
  /** Left out for a new one. */
  group?: Group;
  onSaved: () => void;
  onClose: () => void;
}

export function GroupDialog({ group, onSaved, onClose }: GroupDialogProps): ReactElement {
  const form = useDialogForm({
    noun: 'Group',
    isNew: !group,
    onClose,
    schema: groupInputSchema,
    defaultValues: { name: group?.name ?? '' },
    send: (input) => (group ? renameGroup(group.id, input) : createGroup(input)).then(onSaved),
  });
  return (
    <FormDialog form={form}>
      <TextField
        label="Name"
        required
        data-autofocus
        hint="Only admins see a group’s name and who is in it."
        {...form.field('name')}
      />
    </FormDialog>
  );
}
