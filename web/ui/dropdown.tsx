import { clsx } from 'clsx';
import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';

interface ButtonProps {
  'aria-expanded': boolean;
  'aria-controls': string | undefined;
  onClick: () => void;
}

interface DropdownProps {
  button: (props: ButtonProps) => ReactNode;
  /** Places and sizes the panel. */
  panelClassName: string;
  className?: string;
  children: (close: () => void) => ReactNode;
}

/**
 * A button and the panel that it opens, for the top bar. Headless UI's Popover and Menu bring a
 * positioning engine, which would be a sixth of all that the first view loads.
 */
export function Dropdown({
  button,
  panelClassName,
  className,
  children,
}: DropdownProps): ReactElement {
  const panelId = useId();
  const root = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setIsOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setIsOpen(false);
      root.current?.querySelector('button')?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal: listening.signal });
    document.addEventListener('focusin', closeIfOutside, { signal: listening.signal });
    document.addEventListener('keydown', closeOnEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={root} className={clsx('flex', className)}>
      {button({
        'aria-expanded': isOpen,
        'aria-controls': isOpen ? panelId : undefined,
        onClick: () => setIsOpen(!isOpen),
      })}
      {isOpen && (
        <div
          id={panelId}
          className={clsx('absolute z-40 rounded-lg border bg-raised shadow-lg', panelClassName)}
        >
          {children(() => setIsOpen(false))}
        </div>
      )}
    </div>
  );
}
