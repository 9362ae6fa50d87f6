import { useState, type ReactElement } from 'react';
import { ImageZoom } from '@web/ui/image-zoom';

interface ContentImageProps {
  attributes: Record<string, string>;
  /** An image inside a link follows the link instead. */
  canZoom: boolean;
}

export function ContentImage({ attributes, canZoom }: ContentImageProps): ReactElement {
  const [isZoomed, setIsZoomed] = useState(false);
  const { src = '', alt = '' } = attributes;
  const image = (
    <img {...attributes} alt={alt || 'Image'} loading="lazy" referrerPolicy="no-referrer" />
  );
  if (!canZoom) return image;

  return (
    <>
      <button
        type="button"
        aria-label={alt ? `Zoom image: ${alt}` : 'Zoom image'}
        className="max-w-full cursor-zoom-in rounded-md text-left align-middle"
        onClick={(event) => {
          event.stopPropagation();
          setIsZoomed(true);
        }}
      >
        {image}
      </button>
      <ImageZoom image={isZoomed ? { src, alt } : null} onClose={() => setIsZoomed(false)} />
    </>
  );
}
