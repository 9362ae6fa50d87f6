import { resetPasswordSchema } from '@common/schemas/auth';
import { resetPassword } from '@web/data/api/auth';
import { AuthCard, AuthForm } from '@web/features/auth/auth-card';
import { CodeField } from '@web/features/auth/code-field';
import { WithLink } from '@web/features/auth/with-link';
import { AccountHint, PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';

export function ResetPasswordPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const navigate = useNavigate();
  const form = useForm({
    schema: resetPasswordSchema,
    defaultValues: { password: '', code: '' },
    toInput: ({ password, code }) => ({ token, password, code: code || undefined }),
    async send(input) {
      await resetPassword(input);
      toastSuccess('Password changed');
      await navigate('/home', { replace: true });
    },
    failure: 'Failed to change the password',
  });
  const advice = (
    <Link to="/forgot-password" className="link">
      Get a new link
    </Link>
  );

  return (
    <WithLink purpose="reset" token={token} advice={advice}>
      {({ username, hasTwoStep }) => (
        <AuthCard
          title="Choose a New Password"
          description={`This signs @${username ?? ''} out everywhere else and revokes the account’s API tokens.`}
        >
          <AuthForm form={form} action="Change Password">
            <AccountHint username={username ?? ''} />
            <PasswordField label="New password" isNew {...form.field('password')} />
            {hasTwoStep && <CodeField {...form.field('code')} />}
          </AuthForm>
        </AuthCard>
      )}
    </WithLink>
  );
}
