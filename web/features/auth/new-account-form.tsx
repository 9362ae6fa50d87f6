import { USERNAME_RULE } from '@common/accounts';
import { registerSchema, type NewAccountInput } from '@common/schemas/auth';
import { ApiError } from '@web/data/api-error';
import { refreshSite, useSite } from '@web/data/site';
import { PageLink } from '@web/features/marketing/policy-links';
import { PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { AuthForm } from './auth-card';
import { ConsentField } from './consent-field';

interface NewAccountFormProps {
  action: string;
  email?: string | null;
  send: (account: NewAccountInput) => Promise<void>;
}

/** The terms may have been written since this page was opened. */
async function showNewTerms(error: unknown): Promise<never> {
  if (error instanceof ApiError && 'acceptsTerms' in error.errors) await refreshSite();
  throw error;
}

export function NewAccountForm({ action, email, send }: NewAccountFormProps): ReactElement {
  const { pages } = useSite();
  const hasTerms = pages.includes('terms');
  const form = useForm({
    schema: registerSchema,
    defaultValues: { username: '', email: email ?? '', password: '', acceptsTerms: false },
    toInput: ({ acceptsTerms, ...fields }) => ({
      ...fields,
      username: fields.username.trim(),
      ...(hasTerms && { acceptsTerms }),
    }),
    send: (account) => send(account).catch(showNewTerms),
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
      {hasTerms && <ConsentField {...form.field('acceptsTerms')} />}
      {!hasTerms && pages.includes('privacy') && (
        <p className="text-sm text-muted">
          The <PageLink name="privacy" /> page says what becomes of your data.
        </p>
      )}
    </AuthForm>
  );
}
