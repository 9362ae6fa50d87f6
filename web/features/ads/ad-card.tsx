import type { Ad } from '@common/schemas/ads';
import { recordAdClick } from '@web/data/api/ads';
import { clsx } from 'clsx';
import { ExternalLink } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const MIDDLE_BUTTON = 1;

/** An image gets a box of a fixed shape, so nothing moves when it arrives. */
export function AdCard({ ad }: { ad: Ad }): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const isUpright = ad.position === 'sidebar';
  // A failure to count the click is ignored: the link opens anyway, and the reader cannot help it.
  const countClick = (): void => void recordAdClick(ad.id).catch(() => undefined);

  return (
    <div
      role="group"
      aria-label="Advertisement"
      className={clsx(
        'flex gap-x-4 gap-y-2.5 rounded-lg border border-dashed border-line-strong/60 px-4 py-3',
        isUpright ? 'flex-col' : 'flex-col sm:flex-row sm:items-center',
      )}
    >
      <div className="min-w-0 flex-1">
        <p
          aria-hidden
          className="text-[0.6875rem] font-semibold tracking-wide text-muted uppercase"
        >
          Advertisement
        </p>
        <div
          className={clsx(
            'mt-1 flex items-center overflow-hidden text-sm font-medium wrap-anywhere',
            ad.imageUrl && (isUpright ? 'aspect-6/5' : 'aspect-728/90 max-h-22.5 min-h-10 w-full'),
          )}
        >
          {ad.imageUrl && ad.imageUrl !== brokenUrl ? (
            <img
              src={ad.imageUrl}
              alt={ad.title}
              loading="lazy"
              referrerPolicy="no-referrer"
              onError={() => setBrokenUrl(ad.imageUrl)}
              className={clsx('size-full object-contain', !isUpright && 'object-left')}
            />
          ) : (
            <p dir="auto" className="line-clamp-3">
              {ad.title}
            </p>
          )}
        </div>
      </div>
      {ad.targetUrl && (
        <a
          href={ad.targetUrl}
          target="_blank"
          rel="sponsored noopener noreferrer"
          onClick={countClick}
          onAuxClick={({ button }) => button === MIDDLE_BUTTON && countClick()}
          className="relative inline-flex h-8 w-fit shrink-0 items-center gap-1.5 rounded-md border bg-surface px-2.5 text-sm font-medium hover:bg-sunken"
        >
          Learn More
          <span className="sr-only">: {ad.title} (opens in a new tab)</span>
          <ExternalLink aria-hidden className="size-3.5 text-muted" />
        </a>
      )}
    </div>
  );
}
