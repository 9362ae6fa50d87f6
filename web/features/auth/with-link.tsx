import type { LinkOwner, LinkQuery } from '@common/schemas/auth';
import { hasStatus, messageOf } from '@web/data/api-error';
import { checkLink } from '@web/data/api/auth';
import { Button } from '@web/ui/button';
import { Loading } from '@web/ui/spinner';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { AuthCard } from './auth-card';

interface WithLinkProps extends LinkQuery {
  /** How to get another link. */
  advice: ReactNode;
  children: (owner: LinkOwner) => ReactElement;
}

/** Shows its page only if the link is still good. Checking does not spend the link. */
export function WithLink({ purpose, token, advice, children }: WithLinkProps): ReactElement {
  const [{ owner, error }, setOutcome] = useState<{ owner?: LinkOwner; error?: unknown }>({});
  useEffect(() => {
    checkLink({ purpose, token }).then(
      (owner) => setOutcome({ owner }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [purpose, token]);

  if (owner) return children(owner);
  if (!error) return <Loading label="Checking the link..." />;
  if (hasStatus(error, 400)) {
    return (
      <AuthCard
        title="This link no longer works"
        description={<>It has expired or was already used. {advice}</>}
      />
    );
  }
  return (
    <AuthCard
      title="Something went wrong"
      description={messageOf(error, 'Failed to check the link')}
    >
      <Button size="lg" onClick={() => location.reload()}>
        Try Again
      </Button>
    </AuthCard>
  );
}
