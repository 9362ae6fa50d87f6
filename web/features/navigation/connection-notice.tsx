import { useOutage } from '@web/data/health';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { useConnectionState } from '@web/data/socket';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const OUTAGES = {
  database:
    'The forum cannot reach its database. Your text is kept, and the page will recover by itself.',
  network: 'The forum cannot be reached. Your text is kept, and the page will recover by itself.',
};

/** Floats in a corner, so that it moves nothing when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const outage = useOutage();
  const isGuest = useUser() === null;
  const isShutOut = useSite().isPrivate && isGuest;
  const isPolling = useConnectionState() === 'disconnected' && !isShutOut;
  return (
    <div role="status" className="pointer-events-none fixed bottom-3 left-3 z-50 mr-3 max-w-sm">
      {(outage !== null || isPolling) && (
        <p
          className={clsx(
            'rounded-lg border px-3 py-2 shadow-sm',
            outage
              ? 'border-warning bg-warning-soft text-sm text-warning'
              : 'bg-raised text-xs text-muted',
          )}
        >
          {outage ? OUTAGES[outage] : 'No live connection. Checking every 30 seconds.'}
        </p>
      )}
    </div>
  );
}
