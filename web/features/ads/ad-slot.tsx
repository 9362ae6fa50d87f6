import type { AdPosition } from '@common/schemas/ads';
import { loadRunningAds, useRunningAds } from '@web/data/api/ads';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useCallback, type ReactElement } from 'react';
import { AdCard } from './ad-card';

/** A random offset for this visit, so that ads with the same placement are shown equally often. */
const TURN = Math.floor(Math.random() * 1_000_000);

interface AdSlotProps {
  placement: AdPosition;
  /** How many ads the page's earlier slots of this placement take. None is shown twice. */
  index?: number;
  /** The most that it shows. */
  count?: number;
}

/** Draws nothing when no ad is running. */
export function AdSlot({ placement, index = 0, count = 1 }: AdSlotProps): ReactElement | null {
  const load = useCallback(() => loadRunningAds(placement), [placement]);
  // Only the first slot of a placement fetches the ads. The others use its result.
  useLiveRead(index === 0 ? load : null, { rereadOn: ['ads:changed'] });
  const ads = useRunningAds((running) => running[placement]) ?? [];

  const start = TURN % ads.length;
  const shown = [...ads.slice(start), ...ads.slice(0, start)].slice(index, index + count);
  if (shown.length === 0) return null;
  return (
    <div data-ad-slot={placement} className="min-w-0 space-y-3">
      {shown.map((ad) => (
        <AdCard key={ad.id} ad={ad} />
      ))}
    </div>
  );
}
