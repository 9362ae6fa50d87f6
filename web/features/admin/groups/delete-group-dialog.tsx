import { isolate } from '@common/direction';
import type { Group } from '@common/schemas/groups';
import { deleteGroup } from '@web/data/api/groups';
import { sectionAt, type SectionPlace } from '@web/features/sections/section-tree';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { Warning } from '@web/shared/forms/warning';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import type { ReactElement } from 'react';
import { labelsOf } from './sections-of-group';

interface DeleteGroupDialogProps {
  group: Group;
  /** The sections that list it. */
  places: SectionPlace[];
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteGroupDialog({
  group,
  places,
  onDeleted,
  onClose,
}: DeleteGroupDialogProps): ReactElement {
  const { run, isBusy } = useAdminAction(
    () => deleteGroup(group.id).then(onDeleted),
    'Group deleted successfully',
    onClose,
  );
  const leftToAdmins = places.filter((place) => sectionAt(place).readGroupIds?.length === 1);
  return (
    <ConfirmDialog
      title="Delete Group"
      message={`Delete "${isolate(group.name)}"? Its members keep their accounts, and a private section stays private. This action cannot be undone.`}
      isBusy={isBusy}
      onConfirm={run}
      onClose={onClose}
    >
      {places.length > 0 && (
        <Warning>
          Whoever reads {labelsOf(places)} only through this group loses access at once.
          {leftToAdmins.length > 0 && ` Only admins will read ${labelsOf(leftToAdmins)}.`}
        </Warning>
      )}
    </ConfirmDialog>
  );
}
