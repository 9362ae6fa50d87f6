import type { ReactElement } from 'react';
import { ConfirmDialog } from './confirm-dialog';

interface DiscardDialogProps {
  title?: string;
  message?: string;
  onDiscard: () => void;
  onKeep: () => void;
}

export function DiscardDialog({
  title = 'Discard your changes?',
  message = 'What you have written will be lost.',
  onDiscard,
  onKeep,
}: DiscardDialogProps): ReactElement {
  return (
    <ConfirmDialog
      title={title}
      message={message}
      confirmLabel="Discard"
      cancelLabel="Keep Writing"
      onConfirm={onDiscard}
      onClose={onKeep}
    />
  );
}
