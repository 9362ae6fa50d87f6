import { fetchSettings } from '@web/data/api/settings';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useSite } from '@web/data/site';
import { Awaited } from '@web/shared/errors/load-failure';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';
import { AccentCard } from './accent-card';
import { LogoCard } from './logo-card';
import { PagesCard } from './pages-card';
import { SignInCard } from './sign-in-card';
import { SpamCard } from './spam-card';

export function SettingsTab(): ReactElement {
  const {
    data: settings,
    error,
    reload,
  } = useLiveRead(fetchSettings, { rereadOn: ['site:changed'] });
  const { localAccounts } = useSite();
  if (!settings) {
    return (
      <Awaited failure="Failed to load the settings" error={error} onRetry={reload}>
        <Skeleton className="h-64" />
      </Awaited>
    );
  }
  return (
    <div className="max-w-3xl space-y-5">
      <LogoCard />
      <AccentCard settings={settings} />
      <PagesCard />
      <SpamCard settings={settings} />
      {localAccounts && <SignInCard settings={settings} />}
    </div>
  );
}
