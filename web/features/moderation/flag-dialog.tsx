import { flagInputSchema } from '@common/schemas/moderation';
import { raiseFlag, type FlagKind } from '@web/data/api/moderation';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { Dialog } from '@web/ui/dialog';
import { TextAreaField } from '@web/ui/fields';
import type { ReactElement } from 'react';

const OTHER = 'Something else';
const REASONS = [
  'Spam or advertising',
  'A password, a key or a customer’s data',
  'Advice that could hurt people or plant',
  'Abuse or harassment',
  OTHER,
] as const;

/** Leaves room for the chosen reason within the server's 1,000 characters. */
const DETAILS_LENGTH = 900;

interface Fields {
  choice: string;
  details: string;
}

function reasonOf({ choice, details }: Fields): string {
  return [choice === OTHER ? '' : choice, details.trim()].filter(Boolean).join(': ');
}

interface FlagDialogProps {
  kind: FlagKind;
  id: number;
  onClose: () => void;
}

export function FlagDialog({ kind, id, onClose }: FlagDialogProps): ReactElement {
  const defaultValues: Fields = { choice: REASONS[0], details: '' };
  const form = useForm({
    schema: flagInputSchema,
    defaultValues,
    toInput: (fields) => ({ reason: reasonOf(fields) }),
    send: ({ reason }) => raiseFlag(kind, id, reason).then(onClose),
    success: 'Thank you. The staff have been told.',
    failure: 'Failed to send the flag',
    refusesInToast: true,
  });

  return (
    <Dialog
      title={kind === 'post' ? 'Flag Post' : 'Flag Reply'}
      description="Only admins and moderators see flags, and who sent them."
      size="sm"
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit}>
        <fieldset className="mb-4">
          <legend className="mb-1.5 text-sm font-medium">What is wrong?</legend>
          {REASONS.map((option) => (
            <label key={option} className="flex items-center gap-2.5 py-1.5 text-sm">
              <input
                type="radio"
                value={option}
                {...form.register('choice')}
                className="size-4 shrink-0 accent-accent"
              />
              {option}
            </label>
          ))}
        </fieldset>
        <TextAreaField
          label={form.values.choice === OTHER ? 'Details' : 'Details (optional)'}
          rows={3}
          maxLength={DETAILS_LENGTH}
          {...form.field('details')}
        />
        <SubmitActions form={form} onCancel={onClose} disabled={!reasonOf(form.values)}>
          Send Flag
        </SubmitActions>
      </form>
    </Dialog>
  );
}
