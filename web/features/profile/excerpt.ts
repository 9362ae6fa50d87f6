import { purify } from '@web/shared/html/purify';

const EXCERPT_LENGTH = 150;
/** A reply comes whole, and may be long. */
const MARKUP_READ = 10_000;

/** The start of a post or reply as plain text. */
export function excerptOf(html: string, { skipsQuotes = false } = {}): string {
  const body = purify(html.slice(0, MARKUP_READ));
  const quotes = skipsQuotes ? body.querySelectorAll('blockquote') : [];
  for (const quote of quotes) if (quote.textContent !== body.textContent) quote.remove();
  for (const block of body.querySelectorAll('p, li, br, pre, h1, h2, h3, td, th, blockquote'))
    block.before(' ');
  const characters = Array.from(body.textContent.replace(/\s+/g, ' ').trim());
  return (
    characters.slice(0, EXCERPT_LENGTH).join('').trimEnd() +
    (characters.length > EXCERPT_LENGTH ? '...' : '')
  );
}
