import { Dialog } from '@web/ui/dialog';
import { DiscardDialog } from '@web/ui/discard-dialog';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { SubmitActions } from './submit-actions';
import { useForm, type Form, type FormOptions, type FormStatus } from './use-form';

interface Subject {
  /** What it edits, such as `Section`. */
  noun: string;
  isNew: boolean;
  onClose: () => void;
}

type DialogFormOptions<Fields, Input> = Subject &
  Pick<FormOptions<Fields, Input>, 'schema' | 'defaultValues' | 'toInput' | 'confirm' | 'send'>;

/** `useForm` for a `FormDialog`, which closes once its record is saved. */
export function useDialogForm<Fields extends FieldValues, Input extends FieldValues = Fields>({
  noun,
  isNew,
  onClose,
  send,
  ...options
}: DialogFormOptions<Fields, Input>): Form<Fields> & Subject {
  const form = useForm<Fields, Input>({
    ...options,
    send: (input) => send(input).then(onClose),
    success: `${noun} ${isNew ? 'created' : 'updated'} successfully`,
    failure: 'Operation failed',
    refusesInToast: true,
  });
  return { ...form, noun, isNew, onClose };
}

interface FormDialogProps {
  form: FormStatus & Subject & { dirtyFields: PropertyKey[] };
  children: ReactNode;
}

/** Creates or edits one record. Closing it after typing asks first, except with Cancel. */
export function FormDialog({ form, children }: FormDialogProps): ReactElement {
  const { noun, isNew, onClose } = form;
  const [hasTyped, setHasTyped] = useState(false);
  // The editor and pickers send no `change` event.
  const isChanged = hasTyped || form.dirtyFields.length > 0;
  const [isDiscarding, setIsDiscarding] = useState(false);
  return (
    <Dialog
      title={`${isNew ? 'Create' : 'Edit'} ${noun}`}
      onClose={isChanged ? () => setIsDiscarding(true) : onClose}
    >
      <form onChange={() => setHasTyped(true)} onSubmit={form.onSubmit}>
        <div className="space-y-4">{children}</div>
        <SubmitActions form={form} onCancel={onClose}>
          {isNew ? 'Create' : 'Save'}
        </SubmitActions>
      </form>
      {isDiscarding && <DiscardDialog onDiscard={onClose} onKeep={() => setIsDiscarding(false)} />}
    </Dialog>
  );
}
