import { clsx } from 'clsx';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

export interface ZoomedImage {
  src: string;
  alt: string;
}

export function ZoomDialog(props: { image: ZoomedImage; onClose: () => void }): ReactElement {
  const { src, alt } = props.image;
  // The small print of a screenshot can be read only at its own size.
  const [isActualSize, setIsActualSize] = useState(false);
  const toggle = (): void => setIsActualSize(!isActualSize);
  return (
    <Dialog title={alt || 'Image'} size="xl" onClose={props.onClose}>
      <div
        role="group"
        aria-label="Image"
        tabIndex={isActualSize ? 0 : undefined}
        className="max-h-[70dvh] overflow-auto rounded-md bg-sunken"
      >
        <img
          src={src}
          alt={alt}
          onClick={toggle}
          className={clsx(
            'mx-auto',
            isActualSize ? 'max-w-none cursor-zoom-out' : 'max-h-[70dvh] cursor-zoom-in',
          )}
        />
      </div>
      <div className="mt-3 flex items-center justify-between gap-3">
        <Button size="sm" icon={isActualSize ? ZoomOut : ZoomIn} onClick={toggle}>
          {isActualSize ? 'Fit to Window' : 'Actual Size'}
        </Button>
        {!src.startsWith('data:') && (
          <a href={src} target="_blank" rel="noopener noreferrer" className="text-sm link">
            Open in a new tab
          </a>
        )}
      </div>
    </Dialog>
  );
}
