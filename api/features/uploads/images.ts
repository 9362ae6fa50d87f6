import sharp, { type Metadata, type Sharp } from 'sharp';
import { HttpError } from '@api/http/errors';

/** What every browser shows, and what cannot carry a script as SVG can. */
const ENCODERS = new Map<string, (image: Sharp) => Sharp>([
  ['image/jpeg', (image) => image.jpeg({ quality: 92, chromaSubsampling: '4:4:4' })],
  ['image/png', (image) => image.png()],
  ['image/apng', (image) => image.png()],
  ['image/gif', (image) => image.gif({ effort: 1 })],
  ['image/webp', (image) => image.webp({ quality: 95, smartSubsample: true })],
  ['image/avif', (image) => image.avif({ quality: 80, effort: 0 })],
]);

const MAX_IMAGE_PIXELS = 64_000_000;
const THUMBNAIL = { width: 960, height: 720, fit: 'inside', withoutEnlargement: true } as const;
const WORK_SECONDS = 30;

// No picture is read twice, so the cache would only hold memory.
sharp.cache(false);

export interface PreparedImage {
  bytes: Buffer;
  width: number;
  height: number;
  /** WebP. */
  thumbnail: Buffer;
}

export function isImageType(contentType: string): boolean {
  return ENCODERS.has(contentType);
}

/** Turns a picture upright and drops its metadata. Null if it is too damaged to show. */
export async function prepareImage(
  original: Buffer,
  contentType: string,
): Promise<PreparedImage | null> {
  // Only the header is read here, so a picture that would fill the memory is refused at once.
  const facts = await sharp(original, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => null);
  const encode = ENCODERS.get(contentType);
  if (!facts || !encode) return null;

  const { width, height } = facts.autoOrient;
  const mustRewrite = hasMetadata(original, facts);
  const allPixels = width * height * (facts.pages ?? 1);
  if ((mustRewrite ? allPixels : width * height) > MAX_IMAGE_PIXELS) {
    throw new HttpError(
      413,
      `The picture (${width} × ${height}) is larger than ${MAX_IMAGE_PIXELS / 1e6} megapixels. Scale it down, or attach it in a zip file`,
    );
  }

  // A long recording gets a still thumbnail.
  const animated = allPixels <= MAX_IMAGE_PIXELS;
  const open = (): Sharp =>
    sharp(original, { animated, failOn: 'none' }).autoOrient().timeout({ seconds: WORK_SECONDS });
  try {
    return {
      // With nothing to remove, the bytes are kept: a screenshot stays exactly as sharp as it was.
      bytes: mustRewrite ? await encode(open()).toBuffer() : original,
      width,
      height,
      thumbnail: await open()
        .resize(THUMBNAIL)
        .webp({ quality: contentType === 'image/jpeg' ? 80 : 92, smartSubsample: true, effort: 2 })
        .toBuffer(),
    };
  } catch {
    return null;
  }
}

function hasMetadata(bytes: Buffer, { format, exif, xmp, iptc, comments }: Metadata): boolean {
  if (exif ?? xmp ?? iptc ?? comments) return true;
  // The header does not show what follows a PNG's pixels, nor the XMP of a GIF.
  return (format === 'png' && bytes.includes('eXIf')) || bytes.includes('GPSLatitude');
}
