import type { Author } from '@common/schemas/author';
import { warningInputSchema } from '@common/schemas/moderation';
import { warnMember } from '@web/data/api/moderation';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { Dialog } from '@web/ui/dialog';
import { TextAreaField } from '@web/ui/fields';
import type { ReactElement } from 'react';

interface WarningDialogProps {
  member: Author;
  onClose: () => void;
}

export function WarningDialog({ member, onClose }: WarningDialogProps): ReactElement {
  const form = useForm({
    schema: warningInputSchema,
    defaultValues: { message: '' },
    send: ({ message }) => warnMember(member.id, message).then(onClose),
    success: `@${member.username} has been warned`,
    failure: 'Failed to send the warning',
  });
  return (
    <Dialog
      title={`Warn @${member.username}`}
      description="They get it as a notification with your name, and it stays in the log."
      size="sm"
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit}>
        <div className="space-y-4">
          <TextAreaField data-autofocus label="Message" rows={4} {...form.field('message')} />
          <Refusal message={form.refusal} />
        </div>
        <SubmitActions form={form} onCancel={onClose} ignoresSecondClick>
          Send Warning
        </SubmitActions>
      </form>
    </Dialog>
  );
}
