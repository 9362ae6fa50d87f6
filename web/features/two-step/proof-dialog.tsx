import { twoStepProofSchema, type TwoStepProof } from '@common/schemas/two-step';
import { CodeField } from '@web/features/auth/code-field';
import { AccountHint, PasswordField } from '@web/shared/forms/password-field';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { Dialog } from '@web/ui/dialog';
import type { ReactElement } from 'react';

interface ProofDialogProps {
  username: string;
  title: string;
  description: string;
  action: string;
  success: string;
  send: (proof: TwoStepProof) => Promise<void>;
  onClose: () => void;
}

/** Asks for both steps of signing in, before a change to the second one. */
export function ProofDialog({
  username,
  action,
  success,
  send,
  ...dialog
}: ProofDialogProps): ReactElement {
  const form = useForm({
    schema: twoStepProofSchema,
    defaultValues: { currentPassword: '', code: '' },
    send: (proof) => send(proof).then(dialog.onClose),
    success,
    failure: 'Failed to change two-step sign-in',
  });
  return (
    <Dialog size="sm" {...dialog}>
      <form onSubmit={form.onSubmit}>
        <div className="grid gap-4">
          <AccountHint username={username} />
          <PasswordField data-autofocus label="Your password" {...form.field('currentPassword')} />
          <CodeField {...form.field('code')} />
          <Refusal message={form.refusal} />
        </div>
        <SubmitActions form={form} onCancel={dialog.onClose}>
          {action}
        </SubmitActions>
      </form>
    </Dialog>
  );
}
