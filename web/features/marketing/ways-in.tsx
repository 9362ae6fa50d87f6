import { signInUrl, useUser } from '@web/data/session';
import { LinkButton } from '@web/ui/button';
import type { ReactElement } from 'react';

/** The texts of the buttons: one for members, two for guests. */
interface WaysInProps {
  visit: string;
  join: string;
  browse: string;
}

export function WaysIn({ visit, join, browse }: WaysInProps): ReactElement {
  const user = useUser();
  return (
    <div className="flex flex-wrap gap-3">
      {user ? (
        <LinkButton to="/home" variant="primary" size="lg">
          {visit}
        </LinkButton>
      ) : (
        <>
          <LinkButton to={signInUrl('/home')} reloadDocument variant="primary" size="lg">
            {join}
          </LinkButton>
          <LinkButton to="/home" size="lg">
            {browse}
          </LinkButton>
        </>
      )}
    </div>
  );
}
