import { readCode } from '@common/html/code';
import { element, isBlock, serialize, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { cleanTree } from '@web/features/content/purify';
import type { Block, TextTag } from './block';

function textBlock(tag: TextTag | null, { attributes, children }: HtmlElement): Block {
  const indent = Number(attributes['data-indent'] ?? 0);
  const [first] = children;
  const isLoneImage = children.length === 1 && typeof first === 'object' && first.tag === 'img';
  return isLoneImage && tag === 'p' && indent === 0
    ? { type: 'image', data: first.attributes }
    : { type: 'text', data: { tag, indent, html: serialize(children) } };
}

function toBlock(node: HtmlElement): Block {
  switch (node.tag) {
    case 'ul':
    case 'ol':
      return { type: 'list', data: { html: serialize([node]) } };
    case 'blockquote':
      return { type: 'quote', data: { html: serialize([node]) } };
    case 'table':
      return { type: 'table', data: { html: serialize([node]) } };
    case 'pre':
      return { type: 'code', data: readCode(node) };
    case 'hr':
      return { type: 'divider', data: {} };
    case 'h1':
    case 'h2':
    case 'h3':
      return textBlock(node.tag, node);
    default:
      return textBlock('p', node);
  }
}

/** Takes what `normalize` returned. */
export function treeToBlocks(nodes: HtmlNode[]): Block[] {
  if (!nodes.every(isBlock)) return [textBlock(null, element('p', nodes))];
  return nodes.filter((node) => typeof node !== 'string').map(toBlock);
}

export function htmlToBlocks(html: string): Block[] {
  return treeToBlocks(cleanTree(html));
}
