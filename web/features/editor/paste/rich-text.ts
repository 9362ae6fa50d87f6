import { element, isTag, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { treeOf } from '@web/shared/html/dom-tree';
import { restoreWordStructure } from './word';

/** The bar over one of our own code blocks, and the picture of a box in a Google checklist. */
const CONTROLS = '[data-controls], img[aria-roledescription=checkbox]';

/** Google Docs writes every format as a style on a span. */
const STYLED_MARKS: [tag: string, style: RegExp][] = [
  ['strong', /(?:^|[;\s])font-weight:\s*(?:bold|[6-9]00)/],
  ['em', /(?:^|[;\s])font-style:\s*italic/],
  ['u', /text-decoration(?:-line)?:[^;]*underline/],
  ['s', /text-decoration(?:-line)?:[^;]*line-through/],
  ['sup', /vertical-align:\s*super/],
  ['sub', /vertical-align:\s*sub/],
];

function styledMarks({ tag, attributes }: HtmlElement, parentTag: string): string[] {
  if (tag !== 'span') return [];
  const marks = STYLED_MARKS.filter(([, style]) => style.test(attributes.style ?? ''));
  return marks.map(([mark]) => mark).filter((mark) => mark !== 'u' || parentTag !== 'a');
}

function convert(node: HtmlNode, parentTag: string): HtmlNode[] {
  if (typeof node === 'string') return [node.replace(/[ \t\n]+/g, ' ')];
  if (node.tag === 'pre') return [node];
  let children = node.children.flatMap((child) => convert(child, node.tag));

  // Google Docs wraps all that is copied in a <b> that is not bold.
  if (node.tag === 'b' && /^font-weight:\s*normal/.test(node.attributes.style ?? ''))
    return children;
  for (const mark of styledMarks(node, parentTag)) children = [element(mark, children)];

  // Word processors put a paragraph in every item and cell, which would space them apart.
  const first = children.findIndex((child) => typeof child !== 'string' || child.trim() !== '');
  const opening = children[first];
  if (isTag(node, 'li', 'td', 'th') && typeof opening === 'object' && opening.tag === 'p') {
    children = [...opening.children, element('p'), ...children.slice(first + 1)];
  }
  return [element(node.tag, children, node.attributes)];
}

/** Reads HTML from the clipboard. The parsed page is inert: nothing in it loads or runs. */
export function readRichText(html: string): HtmlNode[] {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const control of page.querySelectorAll(CONTROLS)) control.remove();
  restoreWordStructure(page);
  return treeOf(page.body).flatMap((node) => convert(node, 'body'));
}
