import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string | null;
  isLabelHidden?: boolean;
  /** Goes on the whole field, not on the control. */
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

/** Ties a label, a hint and an error to any control. */
export function Field({
  label,
  hint,
  error,
  isLabelHidden = false,
  className,
  children,
}: Labelling & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={clsx('min-w-0', className)}>
      <label
        htmlFor={id}
        className={isLabelHidden ? 'sr-only' : 'mb-1.5 block text-sm font-medium'}
      >
        {label}
      </label>
      {children({
        id,
        'aria-describedby': error || hint ? noteId : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error ? (
        <p id={noteId} role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className="mt-1.5 text-xs text-muted">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

function split<T extends Labelling>(props: T): [Labelling, Omit<T, keyof Labelling>] {
  const { label, hint, error, isLabelHidden, className, ...rest } = props;
  return [{ label, hint, error, isLabelHidden, className }, rest];
}

export function TextField(props: Labelling & ComponentProps<'input'>): ReactElement {
  const [labelling, rest] = split(props);
  return (
    <Field {...labelling}>
      {(control) => <input dir="auto" className="control" {...control} {...rest} />}
    </Field>
  );
}

export function TextAreaField(props: Labelling & ComponentProps<'textarea'>): ReactElement {
  const [labelling, rest] = split(props);
  return (
    <Field {...labelling}>
      {(control) => <textarea dir="auto" rows={4} className="control" {...control} {...rest} />}
    </Field>
  );
}

/** The browser's own select: it is the best one on a phone. */
export function SelectField(props: Labelling & ComponentProps<'select'>): ReactElement {
  const [labelling, rest] = split(props);
  return (
    <Field {...labelling}>
      {(control) => (
        <div className="relative">
          <select className="control appearance-none truncate pr-8" {...control} {...rest} />
          <ChevronDown
            aria-hidden
            className="pointer-events-none absolute top-1/2 right-2.5 size-4 -translate-y-1/2 text-muted"
          />
        </div>
      )}
    </Field>
  );
}

type CheckboxProps = { label: ReactNode; hint?: ReactNode } & ComponentProps<'input'>;

export function CheckboxField({ label, hint, className, ...rest }: CheckboxProps): ReactElement {
  return (
    <label className={clsx('flex items-start gap-2.5 py-0.5 text-sm', className)}>
      <input type="checkbox" className="mt-0.5 size-4 shrink-0 accent-accent" {...rest} />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}

export function RadioField(props: CheckboxProps): ReactElement {
  return <CheckboxField {...props} type="radio" />;
}
