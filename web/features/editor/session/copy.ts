import { Fragment, type Slice } from 'prosemirror-model';
import { isBlock, serialize, textOf, type HtmlNode } from '@common/html/tree';
import { randomId } from '@web/data/random';
import { deleteSelected } from '../commands/delete';
import { NODES } from '../document/schema';
import { writeBlocks } from '../document/to-html';
import type { Controls } from './controls';

/** Each editor's last copy. HTML would lose its outer spaces and its pictures that still upload. */
const lastCopies = new WeakMap<Controls, { id: string; slice: Slice }>();

/** A line for each paragraph, item or row, with tabs between cells. */
function plainText(node: HtmlNode): string {
  if (typeof node === 'string' || !node.children.some(isBlock)) return textOf(node);
  const separator = node.tag === 'tr' ? '\t' : '\n';
  return node.children
    .map((child, index) => (index > 0 && isBlock(child) ? separator : '') + plainText(child))
    .join('');
}

export function copySelection(event: ClipboardEvent, controls: Controls): void {
  const { doc, selection } = controls.state;
  if (selection.empty || !event.clipboardData) return;
  const { $from, $to, from, to } = selection;
  const isOneLine = $from.sameParent($to) && $from.parent.inlineContent;
  const slice = isOneLine ? doc.slice(from, to) : selection.content();
  const isCells = slice.content.firstChild?.type === NODES.table_row;
  const blocks = isCells ? Fragment.from(NODES.table.create(null, slice.content)) : slice.content;
  const nodes = writeBlocks(blocks, controls.pictures.addressOf);
  const text = isOneLine ? doc.textBetween(from, to) : nodes.map(plainText).join('\n\n');

  const id = randomId();
  lastCopies.set(controls, { id, slice });
  event.clipboardData.setData('text/html', `<div data-copy="${id}">${serialize(nodes)}</div>`);
  event.clipboardData.setData('text/plain', text);
  if (event.type === 'cut') controls.change(deleteSelected);
}

/** What this editor copied, if that is what the clipboard's HTML is. */
export function ownCopy(html: string, controls: Controls): Slice | undefined {
  const copy = lastCopies.get(controls);
  return copy && html.includes(copy.id) ? copy.slice : undefined;
}
