import { can } from '@common/abilities';
import { becomeFirstAdmin, createFirstAdmin } from '@web/data/api/auth';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { AuthCard, AuthForm } from '@web/features/auth/auth-card';
import { NewAccountForm } from '@web/features/auth/new-account-form';
import { ProviderButton } from '@web/features/auth/provider-button';
import { WithLink } from '@web/features/auth/with-link';
import { useForm } from '@web/shared/forms/use-form';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';

export function SetupPage(): ReactElement {
  const { name, localAccounts } = useSite();
  const user = useUser();
  const [query] = useSearchParams();
  const token = query.get('token') ?? '';
  const promotion = useForm({
    send: () => becomeFirstAdmin(token),
    failure: 'Failed to set up the forum',
  });

  if (can(user, 'member.manage')) return <Navigate to="/admin" replace />;
  return (
    <WithLink
      purpose="setup"
      token={token}
      advice="While the forum has no admin, each start prints a new one."
    >
      {() => (
        <AuthCard
          title={`Set Up ${name}`}
          description={
            user
              ? `This forum has no admin yet. You are signed in as @${user.username}.`
              : 'This forum has no admin yet. The account that you make here will be the first.'
          }
        >
          {user ? (
            <AuthForm form={promotion} action="Make Me the Admin" />
          ) : (
            <>
              <ProviderButton
                returnTo={`/setup?${query.toString()}`}
                hasAlternative={localAccounts}
              />
              {localAccounts && (
                <NewAccountForm
                  action="Create Admin Account"
                  send={(account) => createFirstAdmin({ ...account, token })}
                />
              )}
            </>
          )}
        </AuthCard>
      )}
    </WithLink>
  );
}
