import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';

/**
 * The encoding of a file that starts with `bytes`, as a name for `TextDecoder`. Notepad and
 * PowerShell save UTF-16, UTF-8 or the Windows code page. `expected` is the encoding that the file's
 * format prescribes, which holds unless the file is UTF-16.
 *
 * Detectors that guess by statistics, such as chardet, misread files as short as a `.env`.
 */
export function encodingOf(bytes: Uint8Array, expected?: string): string {
  // The first character is enough: a byte order mark, or an ASCII character in two bytes.
  const utf16 = Encoding.detect(bytes.subarray(0, 2), ['UTF16LE', 'UTF16BE']);
  if (utf16) return utf16.replace('UTF', 'UTF-');
  return expected ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
