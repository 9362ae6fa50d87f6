import { loginSchema, type LoginInput } from '@common/schemas/auth';
import { hasStatus } from '@web/data/api-error';
import { logIn } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { AuthCard, AuthForm } from '@web/features/auth/auth-card';
import { ProviderButton } from '@web/features/auth/provider-button';
import { ProviderFailure } from '@web/features/auth/provider-failure';
import { SecondStep } from '@web/features/auth/second-step';
import { useReturnTo } from '@web/features/auth/use-return-to';
import { PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { TextField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function SignInPage(): ReactElement {
  const { name, localAccounts, isPrivate } = useSite();
  const { returnTo, via } = useReturnTo();
  const [firstStep, setFirstStep] = useState<LoginInput>();
  const form = useForm({
    schema: loginSchema,
    defaultValues: { username: '', password: '' },
    send: (input) =>
      logIn(input).catch((error: unknown) => {
        if (!hasStatus(error, 401) || !('code' in error.errors)) throw error;
        setFirstStep(input);
      }),
    failure: 'Failed to sign in',
  });
  const signUp = (
    <>
      New here?{' '}
      <Link to={via('/sign-up')} className="link">
        Create an account
      </Link>
    </>
  );

  function startAgain(): void {
    form.setValue('password', '');
    setFirstStep(undefined);
  }

  if (firstStep) return <SecondStep firstStep={firstStep} onBack={startAgain} />;
  return (
    <AuthCard
      title="Sign In"
      description={
        isPrivate
          ? `${name} is a private forum. Sign in to read it.`
          : `Ask, reply and follow threads on ${name}.`
      }
      footer={localAccounts && !isPrivate && signUp}
    >
      <ProviderFailure />
      <ProviderButton returnTo={returnTo} hasAlternative={localAccounts} />
      {localAccounts && (
        <AuthForm form={form} action="Sign In">
          <TextField
            label="Username or e-mail address"
            required
            autoFocus
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            {...form.field('username')}
          />
          <PasswordField label="Password" {...form.field('password')} />
          <Link to="/forgot-password" className="justify-self-start text-sm link">
            Forgot your password?
          </Link>
        </AuthForm>
      )}
    </AuthCard>
  );
}
