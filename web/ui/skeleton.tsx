import { clsx } from 'clsx';
import type { ReactElement } from 'react';

/** Holds the place of something that is loading; `className` gives its size. */
export function Skeleton({ className }: { className: string }): ReactElement {
  return <span aria-hidden className={clsx('block animate-pulse rounded bg-sunken', className)} />;
}
