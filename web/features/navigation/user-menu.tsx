import type { User } from '@common/schemas/users';
import { Avatar } from '@web/ui/avatar';
import { Menu, MenuLink } from '@web/ui/menu';
import { ChevronDown, LayoutDashboard, LogOut, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';

export function UserMenu({ user }: { user: User }): ReactElement {
  const button = (
    <button
      type="button"
      aria-label={`Account menu for @${user.username}`}
      className="flex h-9 shrink-0 items-center gap-2 rounded-md px-1 text-sm font-medium hover:bg-sunken"
    >
      <Avatar member={user} size="sm" />
      <span className="max-w-32 truncate max-lg:hidden">@{user.username}</span>
      <ChevronDown aria-hidden className="size-3.5 text-muted max-lg:hidden" />
    </button>
  );
  return (
    <Menu button={button}>
      <MenuLink icon={UserRound} to="/profile">
        Profile
      </MenuLink>
      {user.isAdmin && (
        <MenuLink icon={LayoutDashboard} to="/admin">
          Admin Dashboard
        </MenuLink>
      )}
      <MenuLink icon={LogOut} to="/api/logout" reloadDocument>
        Logout
      </MenuLink>
    </Menu>
  );
}
