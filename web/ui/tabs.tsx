import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

interface TabsProps {
  label: string;
  tabs: { to: string; label: ReactNode; hasSubpages?: boolean }[];
}

/** Tabs that are links, so that each has an address and Back works. */
export function Tabs({ label, tabs }: TabsProps): ReactElement {
  return (
    <nav aria-label={label} className="flex gap-1 overflow-x-auto border-b">
      {tabs.map((tab) => (
        <NavLink
          key={tab.to}
          to={tab.to}
          end={!tab.hasSubpages}
          className="flex items-center gap-2 border-b-2 border-transparent px-2 py-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink sm:px-3"
        >
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
