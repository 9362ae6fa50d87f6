import { describeBan, PROVIDER_FAILURES } from '@common/accounts';
import type { Ban } from '@common/schemas/bans';
import { fetchBanOnReturn } from '@web/data/api/auth';
import { Refusal } from '@web/shared/forms/refusal';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';

const FAILURES = new Map(Object.entries(PROVIDER_FAILURES));

/** Why the person came back from the provider without being signed in, if they did. */
export function ProviderFailure(): ReactElement {
  const failure = useSearchParams()[0].get('failure') ?? '';
  const [ban, setBan] = useState<Ban>();
  useEffect(() => {
    // If this fails, the page still says that they are banned.
    if (failure === 'banned') fetchBanOnReturn().then(setBan, () => undefined);
  }, [failure]);
  return (
    <Refusal message={ban && failure === 'banned' ? describeBan(ban) : FAILURES.get(failure)} />
  );
}
