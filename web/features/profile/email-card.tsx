import { changeEmailSchema } from '@common/schemas/auth';
import type { User } from '@common/schemas/users';
import { changeEmail, resendVerification } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { useAction } from '@web/shared/errors/use-action';
import { PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

export function EmailCard({ user }: { user: User }): ReactElement {
  const { hasMail } = useSite();
  const form = useForm({
    schema: changeEmailSchema,
    values: { email: user.email ?? '', currentPassword: '' },
    send: changeEmail,
    success: 'E-mail address saved',
    failure: 'Failed to change the address',
    resetsOnSuccess: true,
  });
  const resend = useAction(resendVerification, {
    success: 'A new link is on its way',
    failure: 'Failed to send the link',
  });
  const canConfirm = hasMail && user.email !== null;

  return (
    <FormCard
      title="E-mail Address"
      status={
        canConfirm && (
          <Badge tone={user.isEmailVerified ? 'success' : 'warning'}>
            {user.isEmailVerified ? 'CONFIRMED' : 'NOT CONFIRMED'}
          </Badge>
        )
      }
      form={form}
      action="Save Address"
      otherAction={
        canConfirm &&
        !user.isEmailVerified && (
          <Button isBusy={resend.isBusy} onClick={() => resend.run()}>
            Resend Link
          </Button>
        )
      }
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Address"
          type="email"
          required
          autoComplete="email"
          hint="Only you and the admins can see it"
          {...form.field('email')}
        />
        {user.hasPassword && (
          <PasswordField label="Your password" {...form.field('currentPassword')} />
        )}
      </div>
    </FormCard>
  );
}
