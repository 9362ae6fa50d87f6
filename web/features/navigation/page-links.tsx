import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';

const PAGES = [
  { to: '/home', label: 'Home' },
  { to: '/about', label: 'About' },
  { to: '/contact', label: 'Contact' },
];

export function PageLinks({ className }: { className: string }): ReactElement {
  return (
    <nav aria-label="Main" className={clsx('gap-1', className)}>
      {PAGES.map(({ to, label }) => (
        <NavLink
          key={to}
          to={to}
          className="rounded-md px-3 py-2 text-sm font-medium text-muted hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:text-ink"
        >
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
