import { fetchSettings } from '@web/data/api/settings';
import { useLiveRead } from '@web/data/live/use-live-read';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';
import { SpamCard } from './spam-card';

export function SettingsTab(): ReactElement {
  const {
    data: settings,
    error,
    reload,
  } = useLiveRead(fetchSettings, { rereadOn: ['site:changed'] });
  if (!settings) {
    return error ? (
      <LoadFailure title="Failed to load the settings" error={error} onRetry={reload} />
    ) : (
      <Skeleton className="h-64" />
    );
  }
  return (
    <div className="max-w-3xl space-y-5">
      <SpamCard settings={settings} />
    </div>
  );
}
