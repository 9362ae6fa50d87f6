import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** Something to know before saving, which does not stop it. */
export function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <p
      role="alert"
      className="flex gap-2 rounded-md bg-warning-soft px-3 py-2 text-sm wrap-anywhere text-warning"
    >
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      <span>{children}</span>
    </p>
  );
}
