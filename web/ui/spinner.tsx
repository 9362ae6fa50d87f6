import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

export function Spinner(): ReactElement {
  return <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin" />;
}

/** A spinner that says what is awaited. */
export function Loading({ label }: { label: string }): ReactElement {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-10 text-sm text-muted">
      <Spinner />
      {label}
    </p>
  );
}
