import { forgotPasswordSchema } from '@common/schemas/auth';
import { askForResetMail } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { AuthCard, AuthForm } from '@web/features/auth/auth-card';
import { useForm } from '@web/shared/forms/use-form';
import { TextField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';

const TITLE = 'Reset Your Password';

export function ForgotPasswordPage(): ReactElement {
  const { hasMail, contactEmail } = useSite();
  const [sentTo, setSentTo] = useState<string>();
  const form = useForm({
    schema: forgotPasswordSchema,
    defaultValues: { email: '' },
    send: ({ email }) => askForResetMail(email).then(() => setSentTo(email)),
    failure: 'Failed to send the link',
  });
  const back = (
    <Link to="/sign-in" className="link">
      Back to sign in
    </Link>
  );

  if (!hasMail) {
    const admin = contactEmail ? `an admin (${contactEmail})` : 'an admin';
    return (
      <AuthCard
        title={TITLE}
        description={`This forum sends no mail. Ask ${admin} for a reset link.`}
        footer={back}
      />
    );
  }
  if (sentTo) {
    const description = `If ${sentTo} belongs to an account with a password, a link is on its way. Look in the spam folder too.`;
    return <AuthCard title="Check Your Mail" description={description} footer={back} />;
  }
  return (
    <AuthCard
      title={TITLE}
      description="We will mail you a link to choose a new one."
      footer={back}
    >
      <AuthForm form={form} action="Send Reset Link">
        <TextField
          label="E-mail address"
          type="email"
          required
          autoFocus
          autoComplete="email"
          {...form.field('email')}
        />
      </AuthForm>
    </AuthCard>
  );
}
