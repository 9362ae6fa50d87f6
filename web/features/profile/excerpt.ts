import { purify } from '@web/shared/html/purify';

const EXCERPT_LENGTH = 150;

/** The start of a post as plain text. */
export function excerptOf(html: string): string {
  const body = purify(html);
  for (const block of body.querySelectorAll('p, li, br, pre, h1, h2, h3, td, th, blockquote'))
    block.before(' ');
  const characters = Array.from(body.textContent.replace(/\s+/g, ' ').trim());
  return (
    characters.slice(0, EXCERPT_LENGTH).join('').trimEnd() +
    (characters.length > EXCERPT_LENGTH ? '...' : '')
  );
}
