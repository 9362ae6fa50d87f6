import type { StaffRole } from '@common/abilities';
import type { Author } from '@common/schemas/author';
import { setRole } from '@web/data/api/moderation';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import type { ReactElement } from 'react';

const ROLES: Record<StaffRole, { name: string; rights: string }> = {
  moderator: {
    name: 'Moderator',
    rights:
      'handle flags, ban ordinary members, and edit, move, pin, lock, delete and restore those members’ posts. Moderators read private sections only through their groups',
  },
  admin: {
    name: 'Admin',
    rights: 'read every section, edit or erase anything, ban members and make other admins',
  },
};

export interface RoleChange {
  role: StaffRole;
  isGiven: boolean;
}

export function roleChangeLabel({ role, isGiven }: RoleChange): string {
  return `${isGiven ? 'Make' : 'Remove'} ${ROLES[role].name}`;
}

interface RoleDialogProps {
  member: Author;
  change: RoleChange;
  onChanged: () => void;
  onClose: () => void;
}

export function RoleDialog({ member, change, onChanged, onClose }: RoleDialogProps): ReactElement {
  const { role, isGiven } = change;
  const { run, isBusy } = useAdminAction(
    () => setRole(member.id, role, isGiven).then(onChanged),
    `${ROLES[role].name} rights changed`,
    onClose,
  );
  const links =
    role === 'admin' ? ' The invitations and reset links that they made stop working.' : '';
  return (
    <ConfirmDialog
      title={roleChangeLabel(change)}
      message={
        isGiven
          ? `@${member.username} will be able to ${ROLES[role].rights}.`
          : `@${member.username} stays a member, and loses this dashboard at once.${links}`
      }
      confirmLabel={roleChangeLabel(change)}
      variant={isGiven ? 'primary' : 'danger'}
      isBusy={isBusy}
      onConfirm={run}
      onClose={onClose}
    />
  );
}
