import { readCode } from '@common/html/code';
import {
  isBlock,
  isTag,
  serialize,
  textOf,
  type HtmlElement,
  type HtmlNode,
} from '@common/html/tree';
import { treeOf } from '@web/shared/html/dom-tree';

export interface Line {
  kind: 'prose' | 'code' | 'image';
  /** For an image, its HTML. */
  text: string;
}

/** Formats that change what is said, and so are written out: 10² is not 102. */
const SPELLED_OUT: Record<string, [before: string, after: string]> = {
  s: ['~~', '~~'],
  sup: ['^(', ')'],
  sub: ['_(', ')'],
};

function surroundings(node: HtmlElement): [before: string, after: string] {
  const { href } = node.attributes;
  if (node.tag === 'a' && href && href !== textOf(node)) return ['', ` (${href})`];
  return SPELLED_OUT[node.tag] ?? ['', ''];
}

/** A text as the lines that a reader sees, with the address of each link. */
export function linesOf(html: string): Line[] {
  const lines: Line[] = [];
  let [start, words] = ['', ''];

  function endLine(): void {
    if (words.trim()) {
      lines.push({ kind: 'prose', text: start + words });
      start = '';
    }
    words = '';
  }

  function visitChild(parent: HtmlElement, child: HtmlNode, index: number): void {
    if (parent.tag === 'ul') start = '• ';
    if (parent.tag === 'ol') start = `${Number(parent.attributes.start ?? 1) + index}. `;
    if (parent.tag === 'blockquote') start = '> ';
    if (parent.tag === 'tr' && index > 0) words += ' | ';
    visit(child);
  }

  function visit(node: HtmlNode): void {
    if (typeof node === 'string') {
      words += node;
      return;
    }
    const isOwnLine = isTag(node, 'br', 'img') || (isBlock(node) && !isTag(node, 'td', 'th'));
    if (isOwnLine) endLine();
    if (node.tag === 'img') lines.push({ kind: 'image', text: serialize([node]) });
    else if (node.tag === 'pre') {
      for (const text of readCode(node).code.split('\n')) lines.push({ kind: 'code', text });
    } else {
      const [before, after] = surroundings(node);
      words += before;
      node.children.forEach((child, index) => visitChild(node, child, index));
      words += after;
    }
    if (isOwnLine) endLine();
    if (isTag(node, 'li', 'blockquote')) start = '';
  }

  // Cleaning would take longest, and is not needed: lines are shown as text or by `RichContent`.
  treeOf(new DOMParser().parseFromString(html, 'text/html').body).forEach(visit);
  endLine();
  return lines;
}
