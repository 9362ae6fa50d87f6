import { USERNAME_RULE } from '@common/accounts';
import { registerSchema, type NewAccountInput } from '@common/schemas/auth';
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
  const form = useForm({
    schema: registerSchema,
    defaultValues: { username: '', email: email ?? '', password: '' },
    toInput: (fields) => ({ ...fields, username: fields.username.trim() }),
    send,
    failure: 'Failed to create the account',
  });
  return (
    <AuthForm form={form} action={action}>
      <TextField
        label="Username"
        required
        autoFocus
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        hint={USERNAME_RULE}
        {...form.field('username')}
      />
      <TextField
        label="E-mail address"
        type="email"
        required
        autoComplete="email"
        hint="Only you and the admins can see it"
        {...form.field('email')}
      />
      <PasswordField label="Password" isNew {...form.field('password')} />
    </AuthForm>
  );
}
