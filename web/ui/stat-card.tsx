import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from './card';
import { formatCount } from './format';
import { Skeleton } from './skeleton';

interface StatCardProps {
  icon: LucideIcon;
  label: string;
  /** Undefined while it loads. */
  value: number | undefined;
}

export function StatCard({ icon: Icon, label, value }: StatCardProps): ReactElement {
  return (
    <Card className="flex items-center justify-between gap-2 px-3.5 py-2.5">
      <dl>
        <dt className="text-xs text-muted">{label}</dt>
        <dd className="flex h-7 items-center text-lg font-semibold tabular-nums">
          {value === undefined ? <Skeleton className="h-5 w-10" /> : formatCount(value)}
        </dd>
      </dl>
      <Icon aria-hidden className="size-4.5 shrink-0 text-muted" />
    </Card>
  );
}
