import { changePasswordSchema } from '@common/schemas/auth';
import type { User } from '@common/schemas/users';
import { changePassword } from '@web/data/api/auth';
import { AccountHint, PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import type { ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

export function PasswordCard({ user }: { user: User }): ReactElement {
  const form = useForm({
    schema: changePasswordSchema,
    defaultValues: { currentPassword: '', password: '' },
    send: changePassword,
    success: 'Password changed. You are signed out everywhere else.',
    failure: 'Failed to change the password',
    resetsOnSuccess: true,
  });
  return (
    <FormCard title="Password" form={form} action="Change Password">
      <AccountHint username={user.username} />
      <div className="grid gap-4 sm:grid-cols-2">
        <PasswordField label="Current password" {...form.field('currentPassword')} />
        <PasswordField label="New password" isNew {...form.field('password')} />
      </div>
    </FormCard>
  );
}
