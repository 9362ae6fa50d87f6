import type { ReactElement, ReactNode } from 'react';

export function ProfileLayout({
  side,
  children,
}: {
  side: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="page-width grid items-start gap-4 py-6 lg:grid-cols-[19rem_minmax(0,1fr)] lg:gap-6">
      <div className="grid min-w-0 gap-4">{side}</div>
      <div className="grid min-w-0 gap-4">{children}</div>
    </div>
  );
}
