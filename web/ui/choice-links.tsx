import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface ChoiceLinksProps {
  label: string;
  choices: { to: string; label: string; isCurrent: boolean }[];
}

/** Small tabs within a page. The choice is in the address's query, so Back returns to it. */
export function ChoiceLinks({ label, choices }: ChoiceLinksProps): ReactElement {
  return (
    <nav aria-label={label} className="flex rounded-md bg-sunken p-0.5">
      {choices.map(({ to, label: text, isCurrent }) => (
        <Link
          key={to}
          to={to}
          replace={isCurrent}
          aria-current={isCurrent ? 'page' : undefined}
          className="flex h-8 grow items-center justify-center rounded border border-transparent px-2.5 text-sm font-medium whitespace-nowrap text-muted hover:text-ink aria-[current=page]:border-line-strong aria-[current=page]:bg-surface aria-[current=page]:text-ink"
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}
