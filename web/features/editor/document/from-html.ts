import { DOMParser, type Node } from 'prosemirror-model';
import { element, isBlock, isTag, serialize, type HtmlNode } from '@common/html/tree';
import { NODES, schema } from './schema';

/** The editor shows white space as it is, so what a reader's browser would fold is folded here. */
function foldSpace(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.map((node, index) => {
    if (typeof node !== 'string') {
      return isTag(node, 'pre', 'code') ? node : { ...node, children: foldSpace(node.children) };
    }
    const text = node.replace(/[ \t\n]+/g, (space) => (space === '  ' ? space : ' '));
    return isTag(nodes[index - 1], 'br') ? text.replace(/^ +/, '') : text;
  });
}

/** What `normalize` returned, with a paragraph around it if it is one run of text. */
export function asBlocks(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.every(isBlock) ? nodes : [element('p', nodes)];
}

/** Takes one of the blocks that `normalize` returned. Nothing in a template loads or runs. */
export function readBlock(block: HtmlNode): Node {
  const template = document.createElement('template');
  template.innerHTML = serialize(foldSpace([block]));
  const node = DOMParser.fromSchema(schema)
    .parse(template.content, { preserveWhitespace: 'full' })
    .child(0);
  const only = node.childCount === 1 ? node.child(0) : null;
  const isPicture =
    node.hasMarkup(NODES.paragraph) && only?.type === NODES.image && only.marks.length === 0;
  return isPicture ? NODES.picture.create(only.attrs) : node;
}

export function readBlocks(nodes: HtmlNode[]): Node[] {
  return asBlocks(nodes).map(readBlock);
}
