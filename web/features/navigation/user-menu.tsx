import { can } from '@common/abilities';
import type { User } from '@common/schemas/users';
import { dashboardName } from '@web/features/admin/dashboard-name';
import { Avatar } from '@web/ui/avatar';
import { Dropdown } from '@web/ui/dropdown';
import { ChevronDown, LayoutDashboard, LogOut, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function UserMenu({ user }: { user: User }): ReactElement {
  const links = [
    { to: '/profile', label: 'Profile', icon: UserRound },
    {
      to: '/admin',
      label: dashboardName(user),
      icon: LayoutDashboard,
      isHidden: !can(user, 'dashboard.open'),
    },
    { to: '/api/logout', label: 'Logout', icon: LogOut, isOutsideApp: true },
  ].filter(({ isHidden }) => !isHidden);
  return (
    <Dropdown
      className="relative"
      panelClassName="top-11 right-0 w-52 p-1"
      button={(props) => (
        <button
          type="button"
          aria-label={`Account menu for @${user.username}`}
          className="flex h-9 shrink-0 items-center gap-2 rounded-md px-1 text-sm font-medium hover:bg-sunken"
          {...props}
        >
          <Avatar member={user} size="sm" />
          <span dir="auto" className="max-w-32 truncate max-lg:hidden">
            @{user.username}
          </span>
          <ChevronDown aria-hidden className="size-3.5 text-muted max-lg:hidden" />
        </button>
      )}
    >
      {(close) => (
        <nav aria-label="Account">
          <p className="truncate px-2.5 py-2 text-sm font-medium lg:hidden">
            <bdi>@{user.username}</bdi>
          </p>
          {links.map(({ to, label, icon: Icon, isOutsideApp }) => (
            <Link
              key={to}
              to={to}
              reloadDocument={isOutsideApp}
              onClick={isOutsideApp ? undefined : close}
              className="flex items-center gap-2.5 rounded-md px-2.5 py-2 text-sm -outline-offset-2 hover:bg-sunken"
            >
              <Icon aria-hidden className="size-4 text-muted" />
              {label}
            </Link>
          ))}
        </nav>
      )}
    </Dropdown>
  );
}
