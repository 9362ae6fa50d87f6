import { DOMSerializer, Fragment, type Node } from 'prosemirror-model';
import { normalize } from '@common/html/normalize';
import { element, isTag, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { treeOf } from '@web/shared/html/dom-tree';
import { schema } from './schema';

/** The address to store for an image's `src`, or undefined while it has none. */
export type AddressOf = (src: string) => string | undefined;

/** Spaces that indent or line up become no-break ones, which a reader's browser does not fold. */
function keepSpace(text: string, startsLine: boolean): HtmlNode[] {
  const noBreak = (spaces: string): string => `${'\u00a0'.repeat(spaces.length - 1)} `;
  return text.split('\n').flatMap((line, index) => {
    const kept = line.replace(startsLine || index > 0 ? /^ {2,}| {3,}/g : / {3,}/g, noBreak);
    return index === 0 ? [kept] : [element('br'), kept];
  });
}

function withSections(table: HtmlElement): HtmlElement {
  const rows = table.children.flatMap((body) => (typeof body === 'string' ? [] : body.children));
  const firstOfBody = rows.findIndex(
    (row) => typeof row === 'string' || !('data-head' in row.attributes),
  );
  const head = rows.splice(0, firstOfBody === -1 ? rows.length : firstOfBody);
  return element('table', [element('thead', head), element('tbody', rows)]);
}

/** The first paragraph of an item or a cell is stored without its tag, which would space it apart. */
function withBareOpening(node: HtmlElement): HtmlElement {
  const [first, ...rest] = node.children;
  if (typeof first !== 'object' || first.tag !== 'p' || 'data-indent' in first.attributes) {
    return node;
  }
  return { ...node, children: [...first.children, ...rest] };
}

function asStored(parent: HtmlElement, addressOf: AddressOf): HtmlElement {
  const isInCode = isTag(parent, 'pre', 'code');
  const children = parent.children.flatMap((child, index): HtmlNode[] => {
    if (typeof child !== 'string') return [asStored(child, addressOf)];
    const startsLine = index === 0 ? isTag(parent, 'p') : isTag(parent.children[index - 1], 'br');
    return isInCode ? [child] : keepSpace(child, startsLine);
  });
  const node = { ...parent, children };
  if (node.tag === 'img') {
    const src = addressOf(node.attributes.src ?? '') ?? '';
    return element('img', [], { ...node.attributes, src });
  }
  if (node.tag === 'table') return withSections(node);
  return isTag(node, 'li', 'td', 'th') ? withBareOpening(node) : node;
}

/** Blocks as the server stores them. Empty blocks, and images with no address yet, are left out. */
export function writeBlocks(blocks: Fragment | Node, addressOf: AddressOf): HtmlNode[] {
  // In a template's own document, images do not load.
  const { content } = document.createElement('template');
  DOMSerializer.fromSchema(schema).serializeFragment(
    Fragment.from(blocks),
    { document: content.ownerDocument },
    content,
  );
  return normalize([asStored(element('div', treeOf(content)), addressOf)]);
}
