import { escapeText, isBlock, serialize, type HtmlNode } from '@common/html/tree';
import { cleanTree, purify } from '@web/features/content/purify';
import { paragraph, type Block } from '../blocks/block';
import { htmlToBlocks, treeToBlocks } from '../blocks/to-blocks';
import { blocksToTree } from '../blocks/to-html';
import type { BlockList } from '../session/block-list';
import { currentRange, cutAfterCaret, isEmpty, select } from '../session/caret';
import { readEditable } from '../tools/parts';

/** Replaces whole selected blocks by an empty paragraph, ready for what is typed or pasted. */
export function deleteSelectedBlocks(list: BlockList): void {
  const selected = list.selected();
  if (!selected[0]) return;
  list.splice(selected[0].index, selected.length, [paragraph()]);
  list.focus(selected[0].index, 'start');
}

/** Half of a block that was split, or nothing if that half is empty. */
function half(block: Block | undefined, html: string): Block[] {
  if (!block) return [];
  const part = { ...block, data: { ...block.data, html } } as Block;
  return blocksToTree([part]).length > 0 ? treeToBlocks(blocksToTree([part])) : [];
}

/** Steps that are split around a piece of code go on counting after it. */
function continueNumbering(first: HTMLElement, second: HTMLElement): void {
  const [above, below] = [first, second].map((part) =>
    part.querySelector<HTMLOListElement>(':scope > ol'),
  );
  if (!above || !below) return;
  // The item that had the caret is in both parts, and may be empty in either.
  for (const item of [above.lastElementChild, below.firstElementChild]) {
    if (item && isEmpty(item)) item.remove();
  }
  if (above.childElementCount > 0) below.start = above.start + above.childElementCount;
}

/** Puts blocks at the caret, splitting the text there. Returns the index of the first. */
export function insertBlocks(list: BlockList, blocks: Block[]): number {
  deleteSelectedBlocks(list);
  const { index, type, field } = list.current();
  if (type !== 'text' && type !== 'list' && type !== 'quote') {
    list.splice(index + 1, 0, blocks);
    return index + 1;
  }
  const block = list.read()[index];
  const rest = cutAfterCaret(field);
  if (type === 'list') continueNumbering(field, rest);
  const after = half(block, readEditable(rest));
  const before = half(block, readEditable(field));
  list.splice(index, 1, [...before, ...blocks, ...after]);
  return index + before.length;
}

/** Inserts blocks and leaves the caret in text just after them, ready for more. */
export function insertAndGoOn(list: BlockList, blocks: Block[]): void {
  const next = insertBlocks(list, blocks) + blocks.length;
  if (blocks.at(-1)?.type === 'text') {
    list.focus(next - 1, 'end');
    return;
  }
  if (list.places()[next]?.type !== 'text') list.splice(next, 0, [paragraph()]);
  list.focus(next, 'start');
}

/** Replaces the selection and leaves the caret after what was put there. */
export function insertInline(content: Node): void {
  const range = currentRange();
  if (!range) return;
  range.deleteContents();
  range.insertNode(content);
  range.collapse(false);
  select(range);
}

/** Takes what `normalize` returned. One paragraph joins the text; more become blocks. */
export function insertTree(list: BlockList, nodes: HtmlNode[]): void {
  if (nodes.length === 0) return;
  deleteSelectedBlocks(list);
  const blocks = treeToBlocks(nodes);
  const [only] = blocks.length === 1 ? blocks : [];
  if (
    only?.type === 'text' &&
    !only.data.tag?.startsWith('h') &&
    list.current().field.isContentEditable
  ) {
    insertInline(purify(nodes.some(isBlock) ? only.data.html : serialize(nodes)));
  } else insertAndGoOn(list, blocks);
}

export function insertQuote(list: BlockList, html: string, username?: string): void {
  const content = cleanTree(html);
  if (content.length === 0) return;
  const source = username ? `<p><strong>@${escapeText(username)}</strong> wrote:</p>` : '';
  insertAndGoOn(list, htmlToBlocks(`<blockquote>${source}${serialize(content)}</blockquote>`));
}

/** Puts the caret in text at the very end, adding a paragraph after code, a table or an image. */
export function goToEnd(list: BlockList): void {
  const places = list.places();
  if (places.at(-1)?.type !== 'text') list.splice(places.length, 0, [paragraph()]);
  list.focus(places.length, 'end');
}
