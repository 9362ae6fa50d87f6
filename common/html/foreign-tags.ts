import { BLOCK_TAGS } from './allowed';
import type { HtmlNode } from './tree';

// What becomes of tags that are not allowed. Any tag not named here is replaced by its content.

const RENAMED = new Map(
  Object.entries({
    b: 'strong',
    i: 'em',
    ins: 'u',
    del: 's',
    strike: 's',
    tt: 'code',
    samp: 'code',
    h4: 'h3',
    h5: 'h3',
    h6: 'h3',
  }),
);

/** Removed with their content, which is not prose. */
const DROPPED = new Set([
  ...['script', 'style', 'template', 'noscript', 'head', 'title', 'xml'],
  ...['iframe', 'object', 'noembed', 'noframes', 'svg', 'math', 'select', 'textarea'],
]);

/** Their content starts on a new line. */
const LINE_STARTERS = new Set([
  ...BLOCK_TAGS,
  ...['div', 'section', 'article', 'main', 'aside', 'header', 'footer', 'nav', 'address', 'center'],
  ...['figure', 'figcaption', 'details', 'summary', 'dl', 'dt', 'dd', 'caption', 'tfoot'],
]);

export function allowedName(tag: string): string {
  return RENAMED.get(tag) ?? tag;
}

export function isDropped(node: HtmlNode): boolean {
  return typeof node !== 'string' && DROPPED.has(node.tag);
}

export function startsLine(tag: string): boolean {
  return LINE_STARTERS.has(allowedName(tag));
}
