import { formatCount } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';

/** Counts side by side, by label. One that is undefined is still loading. */
export function Figures({
  figures,
}: {
  figures: Record<string, number | undefined>;
}): ReactElement {
  return (
    <dl className="grid auto-cols-fr grid-flow-col divide-x text-center">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="flex h-7 items-center justify-center text-lg font-semibold tabular-nums">
            {value === undefined ? <Skeleton className="h-5 w-8" /> : formatCount(value)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
