import { useForm } from '@web/shared/forms/use-form';
import { LinkButton } from '@web/ui/button';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthCard, AuthForm } from './auth-card';

interface Words {
  title: string;
  description: string;
}

interface ConfirmLinkProps {
  before: Words;
  after: Words;
  action: string;
  failure: string;
  send: (token: string) => Promise<void>;
}

/** A mailed link's page. It waits for a click, because mail scanners open links and run their scripts. */
export function ConfirmLink({
  before,
  after,
  action,
  failure,
  send,
}: ConfirmLinkProps): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const [isDone, setIsDone] = useState(false);
  const form = useForm({ send: () => send(token).then(() => setIsDone(true)), failure });
  return (
    <AuthCard {...(isDone ? after : before)}>
      {isDone ? (
        <LinkButton to="/home" size="lg">
          Go to Forum
        </LinkButton>
      ) : (
        <AuthForm form={form} action={action} />
      )}
    </AuthCard>
  );
}
