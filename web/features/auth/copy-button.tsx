import { copyText } from '@web/shared/clipboard/copy-text';
import { Button } from '@web/ui/button';
import { toastError, toastSuccess } from '@web/ui/toast';
import { Copy } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

export function CopyButton({
  text,
  ...button
}: { text: string } & ComponentProps<'button'>): ReactElement {
  async function copy(): Promise<void> {
    if (await copyText(text)) toastSuccess('Copied to clipboard');
    else toastError('Failed to copy');
  }
  return <Button icon={Copy} onClick={() => void copy()} {...button} />;
}
