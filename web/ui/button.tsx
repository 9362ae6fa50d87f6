import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { Spinner } from './spinner';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:bg-accent-hover',
  secondary: 'border bg-surface text-ink shadow-xs hover:bg-sunken',
  ghost: 'text-muted hover:bg-sunken hover:text-ink aria-pressed:text-accent',
  danger: 'bg-danger text-on-accent hover:brightness-110',
};

const SIZES = {
  sm: { text: 'h-8 gap-1.5 px-2.5 text-sm', square: 'size-8' },
  md: { text: 'h-9 gap-2 px-3.5 text-sm', square: 'size-9' },
  lg: { text: 'h-11 gap-2 px-5 text-base', square: 'size-11' },
};

const BASE =
  'inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap transition-colors disabled:pointer-events-none disabled:opacity-50';

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

type ButtonProps = Look &
  ComponentProps<'button'> & {
    isBusy?: boolean;
    /** For a button that can turn up under the pointer between the two clicks of a double click. */
    ignoresSecondClick?: boolean;
  };

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  isBusy = false,
  ignoresSecondClick = false,
  onClick,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={isBusy || undefined}
      onClick={(event) => {
        if (isBusy || (ignoresSecondClick && event.detail > 1)) event.preventDefault();
        else onClick?.(event);
      }}
      className={clsx(BASE, VARIANTS[variant], SIZES[size].text, isBusy && 'opacity-50', className)}
      {...rest}
    >
      {isBusy ? <Spinner /> : Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </button>
  );
}

/** A link that looks like a button. Add `reloadDocument` for an address outside the app. */
export function LinkButton({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactElement {
  return (
    <Link className={clsx(BASE, VARIANTS[variant], SIZES[size].text, className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </Link>
  );
}

type IconButtonProps = Look & ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({
  variant = 'ghost',
  size = 'md',
  icon: Icon,
  label,
  className,
  children,
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, VARIANTS[variant], SIZES[size].square, className)}
      {...rest}
    >
      <Icon aria-hidden className={size === 'sm' ? 'size-4' : 'size-4.5'} />
      {children}
    </button>
  );
}
