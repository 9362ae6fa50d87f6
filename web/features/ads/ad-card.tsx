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
        'grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 rounded-md bg-line/35 px-2.5',
        isUpright ? 'pt-1 pb-2.5' : 'pb-1 sm:grid-cols-[auto_minmax(0,1fr)_auto] sm:pt-1',
      )}
    >
      <p
        aria-hidden
        className="text-[0.625rem] leading-5 font-medium tracking-wide text-muted uppercase"
      >
        Advertisement
      </p>
      <div
        className={clsx(
          'col-span-2 row-start-2 flex items-center overflow-hidden text-[0.8125rem] leading-4.5 wrap-anywhere',
          !isUpright && 'sm:col-span-1 sm:col-start-2 sm:row-start-1',
          ad.imageUrl && (isUpright ? 'aspect-6/5' : 'h-9.5 sm:h-14'),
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
              className="size-full object-contain"
            />
          </AdLink>
        ) : (
          <p dir="auto" className={isUpright ? 'line-clamp-3' : 'line-clamp-2'}>
            {ad.title}
          </p>
        )}
      </div>
      {ad.targetUrl && (
        <AdLink
          ad={ad}
          className="-mt-1 flex h-6 items-center gap-1 rounded pt-1 text-xs font-medium text-muted hover:text-ink hover:underline"
        >
          Learn More
          <span className="sr-only">: {ad.title}</span>
          <ExternalLink aria-hidden className="size-3" />
        </AdLink>
      )}
    </div>
  );
}
