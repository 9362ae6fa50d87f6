import { LinkButton } from '@web/ui/button';
import type { ReactElement } from 'react';
import { AuthCard } from './auth-card';

/** What an invitation shows to someone who is signed in already. */
export function InvitedMember({ username }: { username: string }): ReactElement {
  return (
    <AuthCard
      title="You Already Have an Account"
      description={`You are signed in as @${username}, and an invitation is for making a new account.`}
    >
      <ul className="list-disc space-y-1.5 pl-5 text-sm">
        <li>It is still unused. Pass it on, or log out and open it again.</li>
        <li>
          If it was meant to let you into a private section, ask an admin to add you to its group.
        </li>
      </ul>
      <div className="grid gap-3">
        <LinkButton to="/home" variant="primary" size="lg">
          Go to Forum
        </LinkButton>
        <LinkButton reloadDocument to="/api/logout" size="lg">
          Logout
        </LinkButton>
      </div>
    </AuthCard>
  );
}
