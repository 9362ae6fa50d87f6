import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { MAX_PIXELS, type Dimensions, type Job, type Outcome, type PictureType } from './job';
import { stripMetadata } from './strip-metadata';

const ENCODERS: Record<PictureType, (image: Sharp) => Sharp> = {
  // To optimise its Huffman tables, the encoder would hold the whole picture: six bytes a pixel.
  'image/jpeg': (image) =>
    image.jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false }),
  'image/png': (image) => image.png(),
  'image/apng': (image) => image.png(),
  'image/gif': (image) => image.gif({ effort: 1 }),
  'image/webp': (image) => image.webp({ quality: 95, smartSubsample: true }),
  'image/avif': (image) => image.avif({ quality: 80, effort: 0 }),
};

const THUMBNAIL = { width: 960, height: 720, fit: 'inside', withoutEnlargement: true } as const;
const REDUCED_PIXELS = 6_000_000;
const DAMAGED: Outcome = { kind: 'done', keep: 'original', dimensions: null };

// The cache would hold one pass's pixels during the next.
sharp.cache(false);
// Each further thread has buffers of its own, so what fits would depend on the machine.
sharp.concurrency(1);

/** Writes the picture without its metadata, if it has any, and a thumbnail. */
export async function convert(job: Job): Promise<Outcome> {
  const { method, paths } = job;
  // Only the header is read here.
  const facts = await sharp(paths.original, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => null);
  if (!facts) return DAMAGED;

  // With nothing to remove, the bytes are kept: a screenshot stays exactly as sharp as it was.
  const keep = (await hasMetadata(paths.original, facts)) ? 'cleaned' : 'original';
  const pixels = keep === 'cleaned' ? pixelsOf(facts) : facts.width * facts.height;
  if (pixels > MAX_PIXELS) return { kind: 'too many pixels', dimensions: facts.autoOrient };

  if (method === 'strip') {
    const isClean = keep === 'original' || (await strip(job, facts));
    return isClean ? { kind: 'done', keep, dimensions: null } : { kind: 'too heavy' };
  }
  try {
    const dimensions = keep === 'cleaned' ? await clean(job, facts) : facts.autoOrient;
    // A long animation gets a still thumbnail.
    await open(paths.original, method === 'rewrite' && pixelsOf(facts) <= MAX_PIXELS)
      .resize(THUMBNAIL)
      .webp({ quality: facts.format === 'jpeg' ? 80 : 92, smartSubsample: true, effort: 2 })
      .toFile(paths.thumbnail);
    return { kind: 'done', keep, dimensions };
  } catch {
    // Even if the cause is a full disk, a photo must not be kept with its location in it.
    return keep === 'cleaned' && (await strip(job, facts))
      ? { kind: 'done', keep, dimensions: null }
      : DAMAGED;
  }
}

function pixelsOf({ width, height, pages = 1 }: Metadata): number {
  return width * height * pages;
}

function open(path: string, animated: boolean): Sharp {
  return sharp(path, { animated, failOn: 'none' }).autoOrient();
}

async function clean(job: Job, facts: Metadata): Promise<Dimensions> {
  const image = open(job.paths.original, true);
  if (job.method === 'reduce') {
    // Some browsers ignore the orientation tag in some formats, so the pixels themselves are rotated.
    const isUpright = (facts.orientation ?? 1) === 1;
    if (isUpright && (await strip(job, facts))) return facts.autoOrient;
    const scale = Math.min(1, Math.sqrt(REDUCED_PIXELS / pixelsOf(facts)));
    image.resize({ width: Math.max(1, Math.floor(facts.autoOrient.width * scale)) });
  }
  const written = await ENCODERS[job.contentType](image).toFile(job.paths.cleaned);
  return { width: written.width, height: written.pageHeight ?? written.height };
}

async function strip({ paths }: Job, facts: Metadata): Promise<boolean> {
  const parts = stripMetadata(await readFile(paths.original), facts);
  if (parts) await writeFile(paths.cleaned, parts);
  return parts !== null;
}

async function hasMetadata(path: string, facts: Metadata): Promise<boolean> {
  if (facts.exif ?? facts.xmp ?? facts.iptc ?? facts.comments) return true;
  // The header does not show what follows a PNG's pixels, nor the XMP of a GIF.
  const signs = facts.format === 'png' ? ['eXIf', 'GPSLatitude'] : ['GPSLatitude'];
  let seen = '';
  for await (const chunk of createReadStream(path, 'latin1')) {
    // Keeps the end of the last chunk, since the text looked for may be split between two.
    seen = seen.slice(-16) + (chunk as string);
    if (signs.some((sign) => seen.includes(sign))) return true;
  }
  return false;
}
