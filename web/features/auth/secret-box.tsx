import { Field } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { CopyButton } from './copy-button';

interface SecretBoxProps {
  label: string;
  hint: string;
  value: string;
}

/** A link or token that the server gives out only once. */
export function SecretBox({ label, hint, value }: SecretBoxProps): ReactElement {
  return (
    <Field label={label} hint={hint} className="rounded-md border bg-sunken p-3 wrap-anywhere">
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            readOnly
            autoFocus
            value={value}
            onFocus={(event) => event.target.select()}
            className="control min-w-0 font-mono"
          />
          <CopyButton text={value}>Copy</CopyButton>
        </div>
      )}
    </Field>
  );
}
