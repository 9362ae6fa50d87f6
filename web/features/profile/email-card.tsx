import type { User } from '@common/schemas/users';
import { changeEmail, resendVerification } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { useAction } from '@web/shared/errors/use-action';
import { PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { TextField } from '@web/ui/fields';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { FormCard } from './form-card';

export function EmailCard({ user }: { user: User }): ReactElement {
  const { hasMail } = useSite();
  const form = useForm(async (field, element) => {
    await changeEmail({ email: field('email'), currentPassword: field('currentPassword') });
    element.reset();
    toastSuccess('E-mail address saved');
  }, 'Failed to change the address');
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
          key={user.email}
          label="Address"
          name="email"
          type="email"
          required
          autoComplete="email"
          defaultValue={user.email ?? ''}
          hint="Only you and the admins can see it"
          error={form.errors.email}
        />
        {user.hasPassword && (
          <PasswordField
            label="Your password"
            name="currentPassword"
            error={form.errors.currentPassword}
          />
        )}
      </div>
    </FormCard>
  );
}
