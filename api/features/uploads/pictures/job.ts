/**
 * Ways to prepare a picture, each lighter than the last.
 * - `rewrite` decodes it and writes it again, upright.
 * - `reduce` only cuts the metadata out, or scales the picture down if it has to be turned.
 * - `strip` decodes nothing, and so makes no thumbnail.
 */
export const METHODS = ['rewrite', 'reduce', 'strip'] as const;

/** What the server asks of the process that handles a picture. */
export interface Job {
  method: (typeof METHODS)[number];
  contentType: PictureType;
  paths: { original: string; cleaned: string; thumbnail: string };
}

export interface Dimensions {
  width: number;
  height: number;
}

export type Outcome =
  /** With no dimensions, there is no thumbnail and the file is kept as a download. */
  | { kind: 'done'; keep: 'original' | 'cleaned'; dimensions: Dimensions | null }
  | { kind: 'too many pixels'; dimensions: Dimensions }
  | { kind: 'too heavy' }
  | { kind: 'disk failed'; code: unknown };

/** The formats that every browser shows and that, unlike SVG, cannot carry a script. */
const PICTURE_TYPES = [
  'image/jpeg',
  'image/png',
  'image/apng',
  'image/gif',
  'image/webp',
  'image/avif',
] as const;
export type PictureType = (typeof PICTURE_TYPES)[number];

export function isPictureType(contentType: string): contentType is PictureType {
  return PICTURE_TYPES.some((type) => type === contentType);
}

export const MAX_PIXELS = 64_000_000;
/** What a machine of 1 GB has to spare beside the server and its database. */
export const MAX_MEMORY_BYTES = 300 * 2 ** 20;
export const MAX_WORK_MS = 30_000;
