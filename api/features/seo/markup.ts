import { escapeText } from '@common/html/tree';

/** HTML or XML that is safe to send as it is. */
export interface Markup {
  safe: string;
}

type Part = Markup | Markup[] | string | number | false | null | undefined;

/** A template in which every text is escaped, for HTML and XML alike. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { safe: literals.map((literal, index) => literal + write(parts[index])).join('') };
}

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join('\n');
  if (part === false || part === null || part === undefined) return '';
  if (typeof part === 'object') return part.safe;
  // XML has no way to write most control characters, and one of them spoils a whole feed.
  const text = String(part).replace(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, '');
  return escapeText(text).replaceAll('"', '&quot;');
}
