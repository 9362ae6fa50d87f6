import { register } from '@web/data/api/auth';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { AuthCard } from '@web/features/auth/auth-card';
import { InvitedMember } from '@web/features/auth/invited-member';
import { NewAccountForm } from '@web/features/auth/new-account-form';
import { ProviderButton } from '@web/features/auth/provider-button';
import { ProviderConsent } from '@web/features/auth/provider-consent';
import { useReturnTo } from '@web/features/auth/use-return-to';
import { WithLink } from '@web/features/auth/with-link';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';

export function SignUpPage(): ReactElement {
  const [query] = useSearchParams();
  const { oidcLabel, pages } = useSite();
  const invitation = query.get('invitation') ?? undefined;
  const user = useUser();
  // Someone who signs up on this page is sent on, and needs no explanation.
  const [arrivedAs] = useState(user?.id);

  if (query.get('step') === 'terms' && oidcLabel && pages.includes('terms'))
    return <ProviderConsent />;
  if (!invitation) return <SignUpCard email={null} />;
  return (
    <WithLink purpose="invitation" token={invitation} advice="Ask an admin for a new invitation.">
      {({ email }) =>
        user && user.id === arrivedAs ? (
          <InvitedMember username={user.username} />
        ) : (
          <SignUpCard invitation={invitation} email={email} />
        )
      }
    </WithLink>
  );
}

function SignUpCard({
  invitation,
  email,
}: {
  invitation?: string;
  email: string | null;
}): ReactElement {
  const { name, localAccounts, isPrivate } = useSite();
  const { returnTo, via } = useReturnTo();
  const hasForm = localAccounts && (!isPrivate || Boolean(invitation));

  function describe(): string {
    if (invitation) return `You are invited to join ${name}.`;
    if (localAccounts && isPrivate)
      return `${name} is a private forum. Ask an admin for an invitation link.`;
    return `Join ${name} to ask, reply and follow threads.`;
  }

  return (
    <AuthCard
      title="Create an Account"
      description={describe()}
      footer={
        <>
          Already a member?{' '}
          <Link to={via('/sign-in')} className="link">
            Sign in
          </Link>
        </>
      }
    >
      <ProviderButton returnTo={returnTo} invitation={invitation} hasAlternative={hasForm} />
      {hasForm && (
        <NewAccountForm
          action="Create Account"
          email={email}
          send={(account) => register({ ...account, invitation })}
        />
      )}
    </AuthCard>
  );
}
