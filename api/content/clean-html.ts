import sanitizeHtml from 'sanitize-html';
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from '@common/html/allowed';
import { normalize } from '@common/html/normalize';
import { serialize } from '@common/html/tree';
import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import { badRequest } from '@api/system/http-errors';
import { parseHtml } from './parse';

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ['http', 'https', 'mailto'],
  allowedSchemesByTag: { img: ['http', 'https', 'data'] },
};

function checkLength(html: string): void {
  if (html.length > LIMITS.bodyLength) {
    const limit = formatNumber(LIMITS.bodyLength);
    throw badRequest(`Content must be at most ${limit} characters, markup included`, 'content');
  }
}

/** The stored form of what a member sent. Cleaning it again changes nothing. */
export function cleanHtml(html: string): string {
  checkLength(html);
  const normalized = serialize(normalize(parseHtml(html)));

  // Escapes and implied tags add length and depth. Check again, or a later edit could be refused.
  checkLength(normalized);
  parseHtml(normalized);

  // Normalising only tidies the structure. sanitize-html runs last, and is what makes the HTML safe.
  return sanitizeHtml(normalized, ALLOWED).replaceAll(' />', '>');
}
