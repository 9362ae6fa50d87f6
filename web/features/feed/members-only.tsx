import { signInUrl } from '@web/data/session';
import { LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';

/** In place of a member's own list, for someone who follows a link to it signed out. */
export function MembersOnly(): ReactElement {
  return (
    <Card>
      <EmptyState icon={UserRound} title="This list is your own" description="Sign in to see it.">
        <LinkButton variant="primary" to={signInUrl()} reloadDocument>
          Sign In
        </LinkButton>
      </EmptyState>
    </Card>
  );
}
