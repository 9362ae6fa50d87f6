import type { ManagedMember } from '@common/schemas/moderation';
import { setAdmin, unbanMember } from '@web/data/api/moderation';
import { useSite } from '@web/data/site';
import { ResetLinkDialog } from '@web/features/auth/reset-link-dialog';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { IconButton } from '@web/ui/button';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { Menu, MenuAction } from '@web/ui/menu';
import { Ban, Ellipsis, Eraser, KeyRound, Shield, ShieldOff, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BanDialog } from './ban-dialog';

export function MemberMenu({
  member,
  onChange,
}: {
  member: ManagedMember;
  onChange: () => void;
}): ReactElement {
  const { id, username, isAdmin, isBanned } = member;
  const { localAccounts } = useSite();
  const [dialog, setDialog] = useState<'rights' | 'reset' | 'ban' | null>(null);
  const close = (): void => setDialog(null);
  const unban = useAdminAction(() => unbanMember(id), `@${username} can sign in again`, onChange);
  const changeRights = useAdminAction(
    () => setAdmin(id, !isAdmin).then(onChange),
    'Admin rights changed',
    close,
  );
  const canSignIn = !isBanned && !member.isImported;
  const rightsLabel = isAdmin ? 'Remove Admin' : 'Make Admin';

  return (
    <>
      <Menu
        button={
          <IconButton icon={Ellipsis} size="sm" variant="secondary" label={`Manage @${username}`} />
        }
      >
        {canSignIn && (
          <MenuAction icon={isAdmin ? ShieldOff : Shield} onClick={() => setDialog('rights')}>
            {rightsLabel}
          </MenuAction>
        )}
        {canSignIn && localAccounts && (
          <MenuAction icon={KeyRound} onClick={() => setDialog('reset')}>
            Password Reset Link
          </MenuAction>
        )}
        {isBanned && (
          <MenuAction icon={Undo2} onClick={unban.run}>
            Lift Ban
          </MenuAction>
        )}
        <MenuAction icon={isBanned ? Eraser : Ban} isDanger onClick={() => setDialog('ban')}>
          {isBanned ? 'Purge' : 'Ban'}
        </MenuAction>
      </Menu>
      {dialog === 'reset' && <ResetLinkDialog member={member} onClose={close} />}
      {dialog === 'ban' && (
        <BanDialog member={member} isBanned={isBanned} onBanned={onChange} onClose={close} />
      )}
      {dialog === 'rights' && (
        <ConfirmDialog
          title={rightsLabel}
          message={
            isAdmin
              ? `@${username} stays a member, and loses this dashboard at once.`
              : `@${username} will be able to edit or erase anything, ban members and make other admins.`
          }
          confirmLabel={rightsLabel}
          variant={isAdmin ? 'danger' : 'primary'}
          isBusy={changeRights.isBusy}
          onConfirm={changeRights.run}
          onClose={close}
        />
      )}
    </>
  );
}
