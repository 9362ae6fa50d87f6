import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount, plural } from './format';

interface CountProps {
  icon: LucideIcon;
  count: number;
  one: string;
  many?: string;
}

/** A number with an icon for its unit; it lines up with small ghost buttons. */
export function Count({ icon: Icon, count, one, many }: CountProps): ReactElement {
  const words = plural(count, one, many);
  return (
    <span
      role="img"
      aria-label={words}
      title={words}
      className="inline-flex h-8 items-center gap-1.5 px-2.5 text-sm text-muted tabular-nums"
    >
      <Icon aria-hidden className="size-4" />
      {formatCount(count)}
    </span>
  );
}
