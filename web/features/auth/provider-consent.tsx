import { providerUrl } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { useForm } from '@web/shared/forms/use-form';
import type { ReactElement } from 'react';
import { AuthCard, AuthForm } from './auth-card';
import { ConsentField } from './consent-field';
import { useReturnTo } from './use-return-to';

/** For someone whom the provider has vouched for, and who has no account here yet. */
export function ProviderConsent(): ReactElement {
  const { name } = useSite();
  const { returnTo } = useReturnTo();
  const form = useForm({
    defaultValues: { acceptsTerms: false },
    send({ acceptsTerms }) {
      location.assign(providerUrl(returnTo, { acceptsTerms }));
      return Promise.resolve();
    },
    failure: 'Failed to create the account',
  });
  return (
    <AuthCard
      title="One More Step"
      description={`You are new to ${name}. Accept its terms to create your account.`}
    >
      <AuthForm form={form} action="Create Account">
        <ConsentField {...form.field('acceptsTerms')} />
      </AuthForm>
    </AuthCard>
  );
}
