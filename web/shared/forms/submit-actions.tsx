import { Button } from '@web/ui/button';
import { DialogActions } from '@web/ui/dialog';
import type { ComponentProps, ReactElement } from 'react';
import type { FormStatus } from './use-form';

type SubmitActionsProps = Omit<ComponentProps<typeof Button>, 'form'> & {
  form: FormStatus;
  onCancel: () => void;
};

/** The foot of a form in a dialog: Cancel, and the button that sends, which takes the other props. */
export function SubmitActions({ form, onCancel, ...submit }: SubmitActionsProps): ReactElement {
  return (
    <DialogActions>
      <Button onClick={onCancel}>Cancel</Button>
      <Button type="submit" variant="primary" isBusy={form.isBusy} {...submit} />
    </DialogActions>
  );
}
