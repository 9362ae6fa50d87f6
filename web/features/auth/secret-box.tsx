import { copyText } from '@web/shared/clipboard/copy-text';
import { Button } from '@web/ui/button';
import { Field } from '@web/ui/fields';
import { toastError, toastSuccess } from '@web/ui/toast';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';

interface SecretBoxProps {
  label: string;
  hint: string;
  value: string;
}

/** A link or token that the server gives out only once. */
export function SecretBox({ label, hint, value }: SecretBoxProps): ReactElement {
  async function copy(): Promise<void> {
    if (await copyText(value)) toastSuccess('Copied to clipboard');
    else toastError('Failed to copy');
  }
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
          <Button icon={Copy} onClick={() => void copy()}>
            Copy
          </Button>
        </div>
      )}
    </Field>
  );
}
