import { hasStatus } from '@web/data/api-error';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { DiscardDialog } from '@web/ui/discard-dialog';
import { useState, type ReactElement, type ReactNode } from 'react';

type FieldErrors = Partial<Record<string, string>>;

interface FormDialogProps {
  /** What it edits, such as `Section`. */
  noun: string;
  isNew: boolean;
  save: () => Promise<unknown>;
  onClose: () => void;
  /** Draws the fields, given what the server found wrong with each. */
  children: (errors: FieldErrors) => ReactNode;
}

export function FormDialog({
  noun,
  isNew,
  save,
  onClose,
  children,
}: FormDialogProps): ReactElement {
  const [errors, setErrors] = useState<FieldErrors>({});
  const [isChanged, setIsChanged] = useState(false);
  const [isDiscarding, setIsDiscarding] = useState(false);
  const { run, isBusy } = useAdminAction(
    () =>
      save().catch((error: unknown) => {
        setErrors(hasStatus(error, 400) ? error.errors : {});
        throw error;
      }),
    `${noun} ${isNew ? 'created' : 'updated'} successfully`,
    onClose,
  );
  return (
    <Dialog
      title={`${isNew ? 'Create' : 'Edit'} ${noun}`}
      onClose={isChanged ? () => setIsDiscarding(true) : onClose}
    >
      <form
        onChange={() => setIsChanged(true)}
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <div className="space-y-4">{children(errors)}</div>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isBusy={isBusy}>
            {isNew ? 'Create' : 'Save'}
          </Button>
        </DialogActions>
      </form>
      {isDiscarding && <DiscardDialog onDiscard={onClose} onKeep={() => setIsDiscarding(false)} />}
    </Dialog>
  );
}
