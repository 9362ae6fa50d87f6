import { crc32 } from 'node:zlib';
import type { Metadata } from 'sharp';

type Range = [start: number, end: number];

/**
 * Cuts the metadata out of a picture without decoding it, and keeps only the orientation. Returns
 * the parts of the new file, or null if that cannot be done. It overwrites `bytes`.
 */
export function stripMetadata(bytes: Buffer, facts: Metadata): Buffer[] | null {
  const exif = (facts.orientation ?? 1) === 1 ? null : exifWith(facts.orientation ?? 1);
  try {
    if (facts.format === 'jpeg') return stripJpeg(bytes, exif);
    if (facts.format === 'png') return stripPng(bytes, exif);
    if (facts.format === 'webp') return stripWebp(bytes, exif);
    return facts.format === 'heif' ? blankAvif(bytes, facts) : null;
  } catch (error) {
    // A length in the file led past its end.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** A TIFF header and one entry. */
function exifWith(orientation: number): Buffer {
  const exif = Buffer.from(
    '4d4d002a00000008' + '0001' + '011200030000000100000000' + '00000000',
    'hex',
  );
  exif.writeUInt16BE(orientation, 18);
  return exif;
}

/** Moves the ranges together in place, since a file may have millions of them. */
function compact(bytes: Buffer, ranges: Iterable<Range>): Buffer {
  let length = 0;
  for (const [start, end] of ranges) length += bytes.copy(bytes, length, start, end);
  return bytes.subarray(0, length);
}

const JPEG = { end: 0xd9, scan: 0xda, firstApp: 0xe0, exif: 0xe1 };
/** The application segments that say how to read the colours. */
const JPEG_COLOURS = /^(?:\xe0..JFIF\0|\xe2..ICC_PROFILE\0|\xee..Adobe)/s;

function stripJpeg(bytes: Buffer, exif: Buffer | null): Buffer[] {
  const start = [0xff, 0xd8];
  const header = exif && [0xff, JPEG.exif, 0, exif.length + 8, ...Buffer.from('Exif\0\0'), ...exif];
  return [Buffer.from([...start, ...(header ?? [])]), compact(bytes, jpegSegments(bytes))];
}

/** Stops where the picture does: phones append previews and videos, with locations of their own. */
function* jpegSegments(bytes: Buffer): Generator<Range> {
  let at = nextMarker(bytes, 2);
  while (at < bytes.length && bytes[at + 1] !== JPEG.end) {
    const marker = bytes.readUInt8(at + 1);
    const end = at + 2 + bytes.readUInt16BE(at + 2);
    const next = nextMarker(bytes, end);
    if (marker < JPEG.firstApp || JPEG_COLOURS.test(bytes.toString('latin1', at + 1, at + 16))) {
      yield [at, marker === JPEG.scan ? next : end];
    }
    at = next;
  }
  yield [at, at + 2];
}

/** Passes over a scan's own 0xff bytes, restart marks and padding. */
function nextMarker(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const code = bytes[at + 1] ?? 0;
    if (code !== 0 && code !== 0xff && (code < 0xd0 || code > 0xd7)) return at;
  }
  return bytes.length;
}

const PNG_PICTURE = /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|acTL|fcTL|fdAT/;
/** The signature and IHDR, which must come first. */
const PNG_HEADER_BYTES = 33;

function stripPng(bytes: Buffer, exif: Buffer | null): Buffer[] {
  const kept = compact(bytes, pngChunks(bytes));
  if (!exif) return [kept];
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from('eXIf'), exif, Buffer.alloc(4)]);
  chunk.writeUInt32BE(exif.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return [kept.subarray(0, PNG_HEADER_BYTES), chunk, kept.subarray(PNG_HEADER_BYTES)];
}

function* pngChunks(bytes: Buffer): Generator<Range> {
  yield [0, 8];
  for (let at = 8, type = ''; at < bytes.length && type !== 'IEND';) {
    const end = at + 12 + bytes.readUInt32BE(at);
    type = bytes.toString('latin1', at + 4, at + 8);
    if (PNG_PICTURE.test(type)) yield [at, end];
    at = end;
  }
}

const WEBP_PICTURE = /VP8[ LX]|ALPH|ANIM|ANMF|ICCP/;
const WEBP_FLAGS = { at: 20, exif: 0x08, xmp: 0x04 };

function stripWebp(bytes: Buffer, exif: Buffer | null): Buffer[] {
  const kept = compact(bytes, webpChunks(bytes));
  const chunk = exif ? Buffer.from([...Buffer.from('EXIF'), exif.length, 0, 0, 0, ...exif]) : null;
  kept.writeUInt32LE(kept.length - 8 + (chunk?.length ?? 0), 4);
  if (kept.toString('latin1', 12, 16) === 'VP8X') {
    const others = kept.readUInt8(WEBP_FLAGS.at) & ~(WEBP_FLAGS.exif | WEBP_FLAGS.xmp);
    kept.writeUInt8(others | (chunk ? WEBP_FLAGS.exif : 0), WEBP_FLAGS.at);
  }
  return chunk ? [kept, chunk] : [kept];
}

function* webpChunks(bytes: Buffer): Generator<Range> {
  const length = Math.min(bytes.length, 8 + bytes.readUInt32LE(4));
  yield [0, 12];
  for (let at = 12; at < length;) {
    const size = bytes.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (WEBP_PICTURE.test(bytes.toString('latin1', at, at + 4))) yield [at, end];
    at = end;
  }
}

/** Blanks metadata in place, as AVIF finds its parts by offset. Its orientation is not in EXIF. */
function blankAvif(bytes: Buffer, { exif, xmp }: Metadata): Buffer[] | null {
  for (const block of [exif, xmp]) {
    if (!block) continue;
    const at = bytes.indexOf(block);
    if (at < 0) return null;
    bytes.fill(' ', at, at + block.length);
    // A strict reader wants a TIFF header where the file says that there is one.
    const header = block === exif ? block.toString('latin1', 0, 64).search(/MM.\*|II\*/s) : -1;
    if (header >= 0) exifWith(1).copy(bytes.subarray(at + header, at + block.length));
  }
  return bytes.includes('GPSLatitude') ? null : [bytes];
}
