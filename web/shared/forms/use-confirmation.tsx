import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { useState, type ReactElement } from 'react';

export interface Question {
  title: string;
  message: string;
  confirmLabel: string;
  details?: ReactElement;
}

interface Confirmation {
  ask: (question: Question) => Promise<boolean>;
  /** Draw it inside the form's own dialog. */
  dialog: ReactElement | null;
}

/** Lets a form ask a question before it sends. */
export function useConfirmation(): Confirmation {
  const [open, setOpen] = useState<Question & { resolve: (isConfirmed: boolean) => void }>();

  function answer(isConfirmed: boolean): void {
    open?.resolve(isConfirmed);
    setOpen(undefined);
  }

  return {
    ask: (question) => new Promise((resolve) => setOpen({ ...question, resolve })),
    dialog: open ? (
      <ConfirmDialog
        title={open.title}
        message={open.message}
        confirmLabel={open.confirmLabel}
        onConfirm={() => answer(true)}
        onClose={() => answer(false)}
      >
        {open.details}
      </ConfirmDialog>
    ) : null,
  };
}
