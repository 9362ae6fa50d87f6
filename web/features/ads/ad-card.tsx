import type { Ad } from '@common/schemas/ads';
import { recordAdClick } from '@web/data/api/ads';
import { clsx } from 'clsx';
import { ExternalLink } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { countViewOf } from './count-view';

const MIDDLE_BUTTON = 1;

interface AdLinkProps {
  ad: Ad;
  className: string;
  children: ReactNode;
}

function AdLink({ ad, className, children }: AdLinkProps): ReactNode {
  if (!ad.targetUrl) return children;
  // A failure to count the click is ignored: the link opens anyway, and the reader cannot help it.
  const countClick = (): void => void recordAdClick(ad.id).catch(() => undefined);
  return (
    <a
      href={ad.targetUrl}
      target="_blank"
      rel="sponsored noopener noreferrer"
      onClick={countClick}
      onAuxClick={({ button }) => button === MIDDLE_BUTTON && countClick()}
      className={clsx('relative', className)}
    >
      {children}
      <span className="sr-only"> (opens in a new tab)</span>
    </a>
  );
}

/** An image gets a box of a fixed shape, so nothing moves when it arrives. */
export function AdCard({ ad }: { ad: Ad }): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const isUpright = ad.position === 'sidebar';
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => (card.current ? countViewOf(ad.id, card.current) : undefined), [ad.id]);

  return (
    <div
      ref={card}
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
            <AdLink ad={ad} className="size-full -outline-offset-2">
              <img
                src={ad.imageUrl}
                alt={ad.title}
                loading="lazy"
                referrerPolicy="no-referrer"
                onError={() => setBrokenUrl(ad.imageUrl)}
                className={clsx('size-full object-contain', !isUpright && 'object-left')}
              />
            </AdLink>
          ) : (
            <p dir="auto" className="line-clamp-3">
              {ad.title}
            </p>
          )}
        </div>
      </div>
      {ad.targetUrl && (
        <AdLink
          ad={ad}
          className="inline-flex h-8 w-fit shrink-0 items-center gap-1.5 rounded-md border bg-surface px-2.5 text-sm font-medium hover:bg-sunken"
        >
          Learn More
          <span className="sr-only">: {ad.title}</span>
          <ExternalLink aria-hidden className="size-3.5 text-muted" />
        </AdLink>
      )}
    </div>
  );
}
