import { isAppCode } from '@common/accounts';
import { plural } from '@common/numbers';
import { loginSchema, type LoginInput } from '@common/schemas/auth';
import { logIn } from '@web/data/api/auth';
import { currentUser } from '@web/data/session';
import { useForm } from '@web/shared/forms/use-form';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { AuthCard, AuthForm } from './auth-card';
import { CodeField } from './code-field';

interface SecondStepProps {
  /** The name and password that were right. They are sent again with the code. */
  firstStep: LoginInput;
  onBack: () => void;
}

export function SecondStep({ firstStep, onBack }: SecondStepProps): ReactElement {
  const form = useForm({
    schema: loginSchema,
    defaultValues: { code: '' },
    toInput: ({ code }) => ({ ...firstStep, code }),
    async send(input) {
      await logIn(input);
      if (isAppCode(input.code ?? '')) return;
      const left = plural(currentUser()?.recoveryCodesLeft ?? 0, 'recovery code');
      toastSuccess(`You have ${left} left. You can make new ones in your profile.`);
    },
    failure: 'Failed to sign in',
  });
  return (
    <AuthCard
      title="Two-Step Sign-In"
      description="Enter a code to finish signing in. If you have lost both your app and your recovery codes, ask whoever runs the forum."
      footer={
        <button type="button" className="link" onClick={onBack}>
          Sign in as someone else
        </button>
      }
    >
      <AuthForm form={form} action="Sign In">
        <CodeField autoFocus {...form.field('code')} />
      </AuthForm>
    </AuthCard>
  );
}
