// dotenv and Node's own reader skip a bad line in silence, and cannot say which line set a value.
import { encodingOf } from '@api/system/encoding';

/** A setting as it was written, and where: "in .env, line 4". */
export interface WrittenValue {
  text: string;
  source: string;
}

const ASSIGNMENT = /^(?:(?:export|set)\s+)?([a-z_]\w*)\s*=\s*(.*)$/i;
// Word processors and mail programs curl the quotes of whatever is pasted through them.
const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

/** Undefined for a quote that is never closed. */
function unquote(written: string): string | undefined {
  const closing = CLOSING_QUOTES[written.charAt(0)];
  if (!closing) return written.replace(/\s+#.*$/, '');
  return new RegExp(`^.(.*?)${closing}(?:\\s*#.*)?$`).exec(written)?.[1];
}

/**
 * Reads a `.env` file. The usual parsers skip a line that they do not understand, cut `pass#word`
 * short and turn `"C:\new"` into two lines; this one keeps values as typed and names a bad line.
 */
export function parseEnvFile(bytes: Uint8Array): Map<string, WrittenValue> {
  const values = new Map<string, WrittenValue>();
  const lines = new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r\n?|\n/);
  for (const [index, rawLine] of lines.entries()) {
    const line = rawLine.trim();
    if (line === '' || line.startsWith('#')) continue;

    const source = `.env, line ${index + 1}`;
    const [, writtenName, written] = ASSIGNMENT.exec(line) ?? [];
    if (writtenName === undefined || written === undefined) {
      throw new Error(`${source}: expected NAME=value. Put # before a comment.`);
    }
    const name = writtenName.toUpperCase();
    const text = /^#(\s|$)/.test(written) ? '' : unquote(written);
    if (text === undefined) throw new Error(`${source}: the quote around ${name} is not closed.`);

    const earlier = values.get(name);
    if (earlier?.text && earlier.text !== text) {
      throw new Error(`${source}: ${name} is already set (${earlier.source}). Remove one of them.`);
    }
    values.set(name, { text, source });
  }
  return values;
}
