import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement, ReactNode } from 'react';

export function RowSkeletons(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="divide-y">
      {[1, 2, 3].map((row) => (
        <div key={row} className="space-y-2 px-4 py-4 sm:px-5">
          <Skeleton className="h-4 w-1/3" />
          <Skeleton className="h-3 w-2/3" />
        </div>
      ))}
    </div>
  );
}

/** One record of a list. Its buttons move below it on a narrow screen. */
export function Row({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 px-4 py-3.5 sm:px-5">
      <div className="min-w-0 flex-1 basis-80 text-sm wrap-anywhere">{children}</div>
      {actions && <div className="flex flex-wrap gap-2 empty:hidden">{actions}</div>}
    </li>
  );
}
