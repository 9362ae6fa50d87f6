import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  titleAs?: 'h1' | 'h2' | 'p';
  description?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  titleAs: Title = 'p',
  description,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <div className="flex flex-col items-center px-4 py-12 text-center">
      <span className="mb-3 rounded-full bg-sunken p-3 text-muted">
        <Icon aria-hidden className="size-5" />
      </span>
      <Title className={Title === 'h1' ? 'text-xl font-semibold' : 'font-semibold'}>{title}</Title>
      {description && (
        <p className="mt-1 max-w-md text-sm wrap-anywhere text-muted">{description}</p>
      )}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
