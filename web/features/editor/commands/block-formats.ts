import { normalize } from '@common/html/normalize';
import { element, isTag, serialize, textOf, type HtmlNode } from '@common/html/tree';
import { paragraph, type Block, type TextTag } from '../blocks/block';
import { treeToBlocks } from '../blocks/to-blocks';
import { blocksToTree } from '../blocks/to-html';
import type { BlockList } from '../session/block-list';
import { aroundCaret, currentRange, keepingSelection } from '../session/caret';
import { create } from '../tools/parts';
import { insertBlocks } from './insert';

const EMPTY_LINE = [element('br')];

/** Replaces the blocks that a command applies to by what `change` makes of their HTML. */
function rebuild(list: BlockList, change: (nodes: HtmlNode[]) => Block[]): void {
  const targets = list.targets();
  const start = targets[0]?.index ?? 0;
  const blocks = change(blocksToTree(list.read().slice(start, start + targets.length)));
  list.splice(start, targets.length, blocks);
  list.focus(start + blocks.length - 1, 'end');
}

function childrenOf(node: HtmlNode): HtmlNode[] {
  return typeof node === 'string' ? [node] : node.children;
}

function linesOf(node: HtmlNode): HtmlNode[][] {
  const lines: HtmlNode[][] = [[]];
  for (const child of childrenOf(node)) {
    if (isTag(child, 'br')) lines.push([]);
    else lines.at(-1)?.push(child);
  }
  const written = lines.filter((line) => line.length > 0);
  return written.length > 0 ? written : [EMPTY_LINE];
}

function toBlocks(nodes: HtmlNode[]): Block[] {
  return treeToBlocks(normalize([element('div', nodes)]));
}

function isAll(list: BlockList, ...types: Block['type'][]): boolean {
  return list.targets().every(({ type }) => types.includes(type));
}

export function toggleHeading(list: BlockList, tag: TextTag): void {
  for (const { type, field } of list.targets()) {
    if (type === 'text') field.dataset.tag = field.dataset.tag === tag ? 'p' : tag;
  }
}

export function liftList(list: BlockList): void {
  rebuild(list, (lists) => toBlocks(lists.flatMap(childrenOf)));
}

export function toggleList(list: BlockList, tag: 'ul' | 'ol'): void {
  const around = list.selected().length === 0 ? aroundCaret('ul, ol') : null;
  if (around && around.localName !== tag) {
    keepingSelection(() => around.replaceWith(create(tag, {}, ...around.childNodes)));
  } else if (isAll(list, 'list')) liftList(list);
  else if (isAll(list, 'text', 'list')) {
    rebuild(list, (nodes) => {
      const items = (nodes.length > 0 ? nodes : [element('p', EMPTY_LINE)]).map((node) =>
        isTag(node, 'ul', 'ol')
          ? childrenOf(node)
          : linesOf(node).map((line) => element('li', line)),
      );
      return [{ type: 'list', data: { html: serialize([element(tag, items.flat())]) } }];
    });
  }
}

export function toggleQuote(list: BlockList): void {
  if (isAll(list, 'quote')) rebuild(list, (quotes) => toBlocks(quotes.flatMap(childrenOf)));
  else {
    rebuild(list, (nodes) => {
      const content = nodes.length > 0 ? nodes : [element('p', EMPTY_LINE)];
      return [{ type: 'quote', data: { html: serialize([element('blockquote', content)]) } }];
    });
  }
}

function codeBlock(code: string): Block {
  return { type: 'code', data: { code: code.replaceAll('\u00a0', ' '), language: '' } };
}

/** Makes code of the selection, or starts an empty block. In a code block, turns it into text. */
export function toggleCodeBlock(list: BlockList): void {
  const { field } = list.current();
  if (list.selected().length > 0) {
    if (isAll(list, 'text')) rebuild(list, (nodes) => [codeBlock(nodes.map(textOf).join('\n'))]);
  } else if (field instanceof HTMLTextAreaElement) {
    const lines = field.value.split('\n').map((line) => serialize([line]));
    rebuild(list, () => [paragraph(lines.join('<br>'))]);
  } else {
    const hasText = list.current().type !== 'table' && currentRange()?.collapsed === false;
    const code = hasText ? (getSelection()?.toString() ?? '') : '';
    list.focus(insertBlocks(list, [codeBlock(code)]), 'end');
  }
}
