import { can, type Role } from '@common/abilities';
import type { ManagedMember } from '@common/schemas/moderation';
import { unbanMember } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { ResetLinkDialog } from '@web/features/auth/reset-link-dialog';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { IconButton } from '@web/ui/button';
import { Menu, MenuAction } from '@web/ui/menu';
import {
  Ban,
  Ellipsis,
  Eraser,
  KeyRound,
  Shield,
  ShieldOff,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BanDialog } from './ban-dialog';
import { roleChangeLabel, RoleDialog, type RoleChange } from './role-dialog';
import { WarningDialog } from './warning-dialog';

const ROLE_CHANGES: Record<Role, RoleChange[]> = {
  member: [
    { role: 'moderator', isGiven: true },
    { role: 'admin', isGiven: true },
  ],
  moderator: [
    { role: 'moderator', isGiven: false },
    { role: 'admin', isGiven: true },
  ],
  admin: [{ role: 'admin', isGiven: false }],
};

/** Draws nothing if the viewer can do nothing to this member. */
export function MemberMenu({
  member,
  onChange,
}: {
  member: ManagedMember;
  onChange: () => void;
}): ReactElement | null {
  const { id, username, isBanned } = member;
  const user = useUser();
  const { localAccounts } = useSite();
  const [dialog, setDialog] = useState<RoleChange | 'reset' | 'warn' | 'ban' | 'purge'>();
  const close = (): void => setDialog(undefined);
  const unban = useAdminAction(() => unbanMember(id), `@${username} can sign in again`, onChange);
  const managesAccess = can(user, 'member.manage') && !isBanned && !member.isImported;

  if (!can(user, 'member.ban', member)) return null;
  return (
    <>
      <Menu
        button={
          <IconButton icon={Ellipsis} size="sm" variant="secondary" label={`Manage @${username}`} />
        }
      >
        {managesAccess &&
          ROLE_CHANGES[member.role].map((change) => (
            <MenuAction
              key={change.role}
              icon={change.isGiven ? Shield : ShieldOff}
              onClick={() => setDialog(change)}
            >
              {roleChangeLabel(change)}
            </MenuAction>
          ))}
        {managesAccess && localAccounts && (
          <MenuAction icon={KeyRound} onClick={() => setDialog('reset')}>
            Password Reset Link
          </MenuAction>
        )}
        {!isBanned && !member.isImported && id !== user?.id && (
          <MenuAction icon={TriangleAlert} onClick={() => setDialog('warn')}>
            Send Warning
          </MenuAction>
        )}
        {isBanned && (
          <MenuAction icon={Undo2} onClick={unban.run}>
            Lift Ban
          </MenuAction>
        )}
        <MenuAction icon={Ban} isDanger={!isBanned} onClick={() => setDialog('ban')}>
          {isBanned ? 'Change Ban' : 'Ban'}
        </MenuAction>
        {isBanned && can(user, 'member.purge') && (
          <MenuAction icon={Eraser} isDanger onClick={() => setDialog('purge')}>
            Purge
          </MenuAction>
        )}
      </Menu>
      {dialog === 'reset' && <ResetLinkDialog member={member} onClose={close} />}
      {dialog === 'warn' && <WarningDialog member={member} onClose={close} />}
      {(dialog === 'ban' || dialog === 'purge') && (
        <BanDialog
          member={member}
          ban={member.ban}
          defaultPurge={dialog === 'purge'}
          onBanned={onChange}
          onClose={close}
        />
      )}
      {typeof dialog === 'object' && (
        <RoleDialog member={member} change={dialog} onChanged={onChange} onClose={close} />
      )}
    </>
  );
}
