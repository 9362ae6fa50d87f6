import DOMPurify from 'dompurify';
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from '@common/html/allowed';
import { normalize } from '@common/html/normalize';
import type { HtmlNode } from '@common/html/tree';
import { treeOf } from './dom-tree';

/** Never stored: `normalize` turns the first three into allowed tags, and highlighting writes the last. */
const PASSING_TAGS = ['b', 'i', 'div', 'span'];

/** Sanitises HTML. Every string of HTML that is shown on a page must pass through here. */
export function purify(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: [...ALLOWED_TAGS, ...PASSING_TAGS],
    ALLOWED_ATTR: Object.values(ALLOWED_ATTRIBUTES).flat(),
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ?? new DocumentFragment();
}

/** HTML as the server would store it. */
export function cleanTree(html: string): HtmlNode[] {
  return normalize(treeOf(purify(html)));
}
