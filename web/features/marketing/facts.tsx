import { Card } from '@web/ui/card';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function Facts({ children }: { children: ReactNode }): ReactElement {
  return (
    <Card>
      <dl className="divide-y">{children}</dl>
    </Card>
  );
}

interface FactProps {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}

export function Fact({ icon: Icon, label, children }: FactProps): ReactElement {
  return (
    <div className="px-5 py-4">
      <dt className="flex items-center gap-3 text-sm text-muted">
        <Icon aria-hidden className="size-4" />
        {label}
      </dt>
      <dd className="mt-1 pl-7 text-pretty">{children}</dd>
    </div>
  );
}
