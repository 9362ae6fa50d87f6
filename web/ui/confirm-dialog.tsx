import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';

interface ConfirmDialogProps {
  title: string;
  message: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  variant?: 'danger' | 'primary';
  isBusy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  /** Further choices, shown above the buttons. */
  children?: ReactNode;
}

export function ConfirmDialog({
  title,
  message,
  confirmLabel = 'Delete',
  cancelLabel = 'Cancel',
  variant = 'danger',
  isBusy,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactElement {
  return (
    <Dialog title={title} description={message} size="sm" onClose={onClose}>
      {children}
      <DialogActions>
        <Button data-autofocus onClick={onClose}>
          {cancelLabel}
        </Button>
        <Button variant={variant} isBusy={isBusy} ignoresSecondClick onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
