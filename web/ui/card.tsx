import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

type CardProps = ComponentProps<'div'> & { as?: 'div' | 'section' | 'article' | 'nav' };

/** A surface with no padding of its own. */
export function Card({ as: Tag = 'div', className, ...rest }: CardProps): ReactElement {
  return <Tag className={clsx('min-w-0 rounded-lg border bg-surface', className)} {...rest} />;
}

/** A card's heading, with room for actions beside it. */
export function CardHeader({
  title,
  children,
}: {
  title: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="flex min-h-13 flex-wrap items-center justify-between gap-2 border-b px-4 py-2 sm:px-5">
      <h2 className="font-semibold">{title}</h2>
      {children}
    </div>
  );
}

/** A line of a card that explains the button beside it. */
export function ActionRow({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 p-4 sm:px-5">
      <p className="grow basis-64 text-sm text-muted">{text}</p>
      {children}
    </div>
  );
}
