import type { User } from '@common/schemas/users';
import { changePassword } from '@web/data/api/auth';
import { AccountHint, PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { FormCard } from './form-card';

export function PasswordCard({ user }: { user: User }): ReactElement {
  const form = useForm(async (field, element) => {
    await changePassword({
      currentPassword: field('currentPassword'),
      password: field('password'),
    });
    element.reset();
    toastSuccess('Password changed. You are signed out everywhere else.');
  }, 'Failed to change the password');
  return (
    <FormCard title="Password" form={form} action="Change Password">
      <AccountHint username={user.username} />
      <div className="grid gap-4 sm:grid-cols-2">
        <PasswordField
          label="Current password"
          name="currentPassword"
          error={form.errors.currentPassword}
        />
        <PasswordField label="New password" isNew error={form.errors.password} />
      </div>
    </FormCard>
  );
}
