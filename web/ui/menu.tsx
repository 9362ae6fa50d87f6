import { Menu as HeadlessMenu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';

const ITEM = 'flex w-full items-center gap-2.5 rounded-md px-2.5 py-2 text-sm data-focus:bg-sunken';

/** `button` is the element that opens it, such as an `IconButton`. */
export function Menu({
  button,
  children,
}: {
  button: ReactElement;
  children: ReactNode;
}): ReactElement {
  return (
    <HeadlessMenu>
      <MenuButton as={Fragment}>{button}</MenuButton>
      <MenuItems
        modal={false}
        anchor={{ to: 'bottom end', gap: 6, padding: 8 }}
        className="z-50 min-w-48 rounded-lg border bg-raised p-1 shadow-lg outline-none"
      >
        {children}
      </MenuItems>
    </HeadlessMenu>
  );
}

interface MenuActionProps {
  icon: LucideIcon;
  isDanger?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function MenuAction({
  icon: Icon,
  isDanger = false,
  onClick,
  children,
}: MenuActionProps): ReactElement {
  return (
    <MenuItem>
      <button type="button" onClick={onClick} className={clsx(ITEM, isDanger && 'text-danger')}>
        <Icon aria-hidden className={clsx('size-4', !isDanger && 'text-muted')} />
        {children}
      </button>
    </MenuItem>
  );
}
