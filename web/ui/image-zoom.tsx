import type { ReactElement } from 'react';
import { lazyDialog } from './lazy-named';
import type { ZoomedImage } from './zoom-dialog';

const ZoomDialog = lazyDialog('ZoomDialog', () => import('./zoom-dialog'));

interface ImageZoomProps {
  image: ZoomedImage | null;
  onClose: () => void;
}

export function ImageZoom({ image, onClose }: ImageZoomProps): ReactElement | null {
  if (!image) return null;
  return (
    // React passes a dialog's clicks up to what opened it, and a card would open its post.
    <span className="hidden" onClick={(event) => event.stopPropagation()}>
      <ZoomDialog image={image} onClose={onClose} />
    </span>
  );
}
