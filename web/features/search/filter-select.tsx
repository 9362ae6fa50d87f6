import { SelectField } from '@web/ui/fields';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface FilterSelectProps {
  label: string;
  /** Empty for "Any". */
  value: string;
  onChange: (value: string) => void;
  className: string;
  children: ReactNode;
}

export function FilterSelect({
  label,
  value,
  onChange,
  className,
  children,
}: FilterSelectProps): ReactElement {
  return (
    <SelectField
      label={label}
      isLabelHidden
      value={value}
      onChange={(event) => onChange(event.target.value)}
      className={clsx('grow', value && '[&_select]:border-accent', className)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {children}
    </SelectField>
  );
}
