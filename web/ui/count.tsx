import { plural } from '@common/numbers';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount } from './format';

interface CountProps {
  icon: LucideIcon;
  count: number;
  one: string;
  many?: string;
  /** For a line of small print. */
  isSmall?: boolean;
}

/** A number with an icon for its unit; it lines up with small ghost buttons. */
export function Count({ icon: Icon, count, one, many, isSmall }: CountProps): ReactElement {
  const words = plural(count, one, many);
  return (
    <span
      role="img"
      aria-label={words}
      title={words}
      className={clsx(
        'inline-flex items-center text-muted tabular-nums',
        isSmall ? 'h-5 gap-1 text-xs' : 'h-8 gap-1.5 px-2.5 text-sm',
      )}
    >
      <Icon aria-hidden className={isSmall ? 'size-3.5' : 'size-4'} />
      {formatCount(count)}
    </span>
  );
}
