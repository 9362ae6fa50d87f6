import { USERNAME_RULE } from '@common/accounts';
import type { NewAccountInput } from '@common/schemas/auth';
import { PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { AuthForm } from './auth-card';

interface NewAccountFormProps {
  action: string;
  email?: string | null;
  send: (account: NewAccountInput) => Promise<void>;
}

export function NewAccountForm({ action, email, send }: NewAccountFormProps): ReactElement {
  const form = useForm(
    (field) =>
      send({
        username: field('username').trim(),
        email: field('email'),
        password: field('password'),
      }),
    'Failed to create the account',
  );
  return (
    <AuthForm form={form} action={action}>
      <TextField
        label="Username"
        name="username"
        required
        autoFocus
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        hint={USERNAME_RULE}
        error={form.errors.username}
      />
      <TextField
        label="E-mail address"
        name="email"
        type="email"
        required
        autoComplete="email"
        defaultValue={email ?? ''}
        hint="Only you and the admins can see it"
        error={form.errors.email}
      />
      <PasswordField label="Password" isNew error={form.errors.password} />
    </AuthForm>
  );
}
