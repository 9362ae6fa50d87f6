import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { looksBinary } from '@common/file-kinds';
import { readExport } from '@common/plc/formats/read-export';
import { exportLines } from '@common/plc/model/lines';
import { FILE_LIMITS } from './limits';

/** `plain` is for a second try. It skips PDFs, and reads a PLC export as text and not as a tree. */
export type Method = 'full' | 'plain';

const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  Buffer.from(bytes.subarray(0, signature.length)).toString('latin1') === signature;

interface Reading {
  method: Method;
  hasTimeLeft: () => boolean;
}

function startReading(method: Method): Reading {
  const start = process.cpuUsage();
  function hasTimeLeft(): boolean {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1_000 < FILE_LIMITS.readingMs;
  }
  return { method, hasTimeLeft };
}

/** Null for other XML, and for an export that is broken. Both are then read as plain text. */
function exportText(text: string): string | null {
  if (!/^\s*</.test(text)) return null;
  try {
    const project = readExport(text);
    return project && exportLines(project).join('\n');
  } catch {
    return null;
  }
}

async function* pdfTexts(bytes: Uint8Array, reading: Reading): AsyncGenerator<string> {
  // PDF.js is large, and most files are no PDF.
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const last = Math.min(pdf.numPages, FILE_LIMITS.pdfPages);
  for (let number = 1; number <= last && reading.hasTimeLeft(); number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    yield items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
    page.cleanup();
  }
}

/** What was read before a fault still counts, and so do the other files of a zip. */
async function* untilBroken(texts: AsyncIterable<string>): AsyncGenerator<string> {
  try {
    yield* texts;
  } catch {
    return;
  }
}

async function* documentTexts(bytes: Uint8Array, reading: Reading): AsyncGenerator<string> {
  if (startsWith(bytes, '%PDF-')) {
    if (reading.method === 'full') yield* pdfTexts(bytes, reading);
    return;
  }
  const text = legacyHookDecode(bytes);
  if (!looksBinary(text)) yield (reading.method === 'full' ? exportText(text) : null) ?? text;
}

function listZip(zip: Uint8Array): UnzipFileInfo[] {
  const listed: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(file) {
      if (listed.length < FILE_LIMITS.zipNames) listed.push(file);
      return false;
    },
  });
  return listed;
}

/** fflate fills a buffer of the size that the zip states, so a false size unpacks no more than that. */
async function* zippedTexts(
  zip: Uint8Array,
  file: UnzipFileInfo,
  reading: Reading,
): AsyncGenerator<string> {
  const isIt = ({ name, originalSize }: UnzipFileInfo): boolean =>
    name === file.name && originalSize === file.originalSize;
  for (const bytes of Object.values(unzipSync(zip, { filter: isIt })))
    yield* documentTexts(bytes, reading);
}

/** The smallest files go first, so that one large program does not use up the room of many logs. */
async function* zipTexts(zip: Uint8Array, reading: Reading): AsyncGenerator<string> {
  const listed = listZip(zip);
  yield listed.map(({ name }) => name).join('\n');
  const files = listed
    .filter(({ originalSize }) => originalSize > 0)
    .sort((a, b) => a.originalSize - b.originalSize);
  let unpacked = 0;
  for (const file of files.slice(0, FILE_LIMITS.zipFiles)) {
    unpacked += file.originalSize;
    if (unpacked > FILE_LIMITS.bytes || !reading.hasTimeLeft()) return;
    yield* untilBroken(zippedTexts(zip, file, reading));
  }
}

/** The texts in a file, whose kind its bytes tell. None if it is of no kind that has any. */
export async function textsOfFile(bytes: Uint8Array, method: Method): Promise<string[]> {
  const texts: string[] = [];
  const read = startsWith(bytes, 'PK\x03\x04') ? zipTexts : documentTexts;
  for await (const text of untilBroken(read(bytes, startReading(method)))) texts.push(text);
  return texts;
}
