import { Fragment, Slice } from 'prosemirror-model';
import type { Selection } from 'prosemirror-state';
import { isBlock, isTag, serialize, textOf, type HtmlNode } from '@common/html/tree';
import { randomId } from '@web/data/random';
import { deleteSelected } from '../commands/delete';
import { NODES } from '../document/schema';
import { writeBlocks, type AddressOf } from '../document/to-html';
import type { Controls } from './controls';

/** Each editor's last copy. HTML would lose its outer spaces and its pictures that still upload. */
const lastCopies = new WeakMap<Controls, { id: string; slice: Slice }>();

/** A line for each paragraph, item or row, with the items' signs and with tabs between cells. */
function plainText(node: HtmlNode): string {
  if (typeof node === 'string' || !node.children.some(isBlock)) return textOf(node);
  const separator = node.tag === 'tr' ? '\t' : '\n';
  const lines = node.children.map((child, index) => {
    const sign = node.tag === 'ol' ? `${Number(node.attributes.start ?? 1) + index}. ` : '- ';
    const text = isTag(child, 'li')
      ? sign + plainText(child).replaceAll('\n', `\n${' '.repeat(sign.length)}`)
      : plainText(child);
    return index > 0 && isBlock(child) ? separator + text : text;
  });
  return lines.join('');
}

/** What is selected, with as much of the blocks around it as it needs elsewhere. */
export function selectedSlice(selection: Selection): Slice {
  const { $from, $to, from, to } = selection;
  if ($from.sameParent($to) && $from.parent.inlineContent) {
    const words = $from.doc.slice(from, to);
    const isCode =
      $from.parent.type === NODES.code && $from.doc.textBetween(from, to).includes('\n');
    return isCode ? new Slice(Fragment.from($from.parent.copy(words.content)), 0, 0) : words;
  }
  const slice = selection.content();
  const list = slice.content.firstChild;
  if (list?.type !== NODES.numbers || $from.depth === 0) return slice;
  // The copied items of a numbered list keep their numbers.
  const steps = list.type.create(
    { start: Number(list.attrs.start) + $from.index(1) },
    list.content,
  );
  return new Slice(slice.content.replaceChild(0, steps), slice.openStart, slice.openEnd);
}

/** The selection as this editor pastes it again, and as other programs get it. */
export function copyOf(
  selection: Selection,
  addressOf: AddressOf,
): { slice: Slice; html: string; text: string } {
  const slice = selectedSlice(selection);
  const { content } = slice;
  const isCells = content.firstChild?.type === NODES.table_row;
  const nodes = writeBlocks(isCells ? NODES.table.create(null, content) : content, addressOf);
  const text = content.firstChild?.isInline
    ? content.textBetween(0, content.size)
    : nodes.map(plainText).filter(Boolean).join('\n\n');
  return { slice, html: serialize(nodes), text };
}

export function copySelection(event: ClipboardEvent, controls: Controls): void {
  const { selection } = controls.state;
  if (selection.empty || !event.clipboardData) return;
  const { slice, html, text } = copyOf(selection, controls.pictures.addressOf);
  const id = randomId();
  lastCopies.set(controls, { id, slice });
  event.clipboardData.setData('text/html', `<div data-copy="${id}">${html}</div>`);
  event.clipboardData.setData('text/plain', text);
  if (event.type === 'cut') controls.change(deleteSelected);
}

/** What this editor copied, if that is what the clipboard's HTML is. */
export function ownCopy(html: string, controls: Controls): Slice | undefined {
  const copy = lastCopies.get(controls);
  return copy && html.includes(copy.id) ? copy.slice : undefined;
}
