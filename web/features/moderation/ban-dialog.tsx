import { can } from '@common/abilities';
import type { Author } from '@common/schemas/author';
import { LIMITS } from '@common/limits';
import { banMember } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { Warning } from '@web/shared/forms/warning';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { CheckboxField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';

interface BanDialogProps {
  member: Author;
  /** Banned already, so that only the purge is left to ask for. */
  isBanned?: boolean;
  onBanned: () => void;
  onClose: () => void;
}

export function BanDialog({
  member,
  isBanned = false,
  onBanned,
  onClose,
}: BanDialogProps): ReactElement {
  const user = useUser();
  const [purge, setPurge] = useState(isBanned);
  const ban = useAdminAction(
    () => banMember(member.id, purge).then(onBanned),
    `@${member.username} is banned`,
    onClose,
  );
  return (
    <ConfirmDialog
      title={`Ban @${member.username}`}
      message="They are signed out at once and cannot sign in until the ban is lifted."
      confirmLabel={purge ? 'Ban and Purge' : 'Ban'}
      isBusy={ban.isBusy}
      onConfirm={ban.run}
      onClose={onClose}
    >
      <div className="space-y-4">
        {member.role !== 'member' && (
          <Warning>
            {member.id === user?.id ? 'This is your own account. You lose your' : 'They lose their'}{' '}
            role as {member.role}, and lifting the ban does not give it back.
          </Warning>
        )}
        {can(user, 'member.purge') && (
          <CheckboxField
            label="Also remove everything they wrote"
            hint={`Their posts, replies, likes and flags go, and their profile is cleared. Only the posts can be restored, for ${LIMITS.restoreDays} days.`}
            checked={purge}
            onChange={(event) => setPurge(event.target.checked)}
          />
        )}
      </div>
    </ConfirmDialog>
  );
}
