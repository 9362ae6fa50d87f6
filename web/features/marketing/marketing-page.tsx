import type { ReactElement, ReactNode } from 'react';
import { WithFooter } from './with-footer';

interface MarketingPageProps {
  eyebrow: string;
  title: string;
  lead: ReactNode;
  actions?: ReactNode;
  /** Stands beside the heading on a wide screen. */
  aside: ReactNode;
  children: ReactNode;
}

/** What the landing, about and contact pages share. */
export function MarketingPage({
  eyebrow,
  title,
  lead,
  actions,
  aside,
  children,
}: MarketingPageProps): ReactElement {
  return (
    <WithFooter>
      <div className="page-width grid items-center gap-x-16 gap-y-10 py-10 sm:py-16 lg:grid-cols-2">
        <div className="min-w-0">
          <p className="font-mono text-sm font-medium text-accent">{eyebrow}</p>
          <h1 className="mt-3 text-3xl leading-tight font-semibold tracking-tight text-balance sm:text-5xl sm:leading-[1.1]">
            {title}
          </h1>
          <p className="mt-5 max-w-xl leading-7 text-pretty text-muted sm:text-lg sm:leading-8">
            {lead}
          </p>
          {actions && <div className="mt-8">{actions}</div>}
        </div>
        <div className="min-w-0 max-lg:max-w-xl">{aside}</div>
      </div>
      <div className="page-width flex-1 space-y-14 pb-16">{children}</div>
    </WithFooter>
  );
}
