import { providerUrl } from '@web/data/api/auth';
import { useSite } from '@web/data/site';
import { LinkButton } from '@web/ui/button';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';

interface ProviderButtonProps {
  returnTo: string;
  /** Its secret, so that the new account gets what the invitation gives. */
  invitation?: string;
  /** Whether a password form is shown below the button. */
  hasAlternative: boolean;
}

/** The button for single sign-on. It draws nothing if the forum has no provider. */
export function ProviderButton({
  returnTo,
  invitation,
  hasAlternative,
}: ProviderButtonProps): ReactElement | null {
  const { oidcLabel } = useSite();
  if (!oidcLabel) return null;
  return (
    <>
      <LinkButton
        reloadDocument
        to={providerUrl(returnTo, { invitation })}
        variant={hasAlternative ? 'secondary' : 'primary'}
        size="lg"
        icon={KeyRound}
        className="min-w-0"
      >
        <span className="truncate">Continue with {oidcLabel}</span>
      </LinkButton>
      {hasAlternative && (
        <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
          or
        </p>
      )}
    </>
  );
}
