import type EditorJS from '@editorjs/editorjs';
import type { BlockAPI } from '@editorjs/editorjs';
import { paragraph, type Block } from '../blocks/block';
import { readBlock, rootOf } from '../tools/tools';
import { caretOffset, currentRange, select, setCaretOffset } from './caret';

const FIELD = '[contenteditable], textarea, input';

export interface Caret {
  index: number;
  offset: number;
}

/** One block, with where it is and where it is typed into. */
export interface Place {
  index: number;
  type: Block['type'];
  field: HTMLElement;
}

/** Editor.js's blocks as a list that can be read and changed at once, and that knows the caret. */
export class BlockList {
  private last: { field: Element; range: Range | undefined } | null = null;

  constructor(private readonly editor: EditorJS) {}

  private all(): BlockAPI[] {
    const { blocks } = this.editor;
    const length = blocks.getBlocksCount();
    return Array.from({ length }, (_, index) => blocks.getBlockByIndex(index) ?? []).flat();
  }

  read(): Block[] {
    return this.all().map(readBlock);
  }

  places(): Place[] {
    return this.all().map((block, index) => ({
      index,
      type: block.name as Block['type'],
      field: block.holder.querySelector(FIELD) ?? rootOf(block),
    }));
  }

  /** Whole blocks selected by dragging across them, with Shift and an arrow, or with Ctrl+A twice. */
  selected(): Place[] {
    return this.places().filter(({ field }) => field.closest('.ce-block--selected'));
  }

  /** The block that has the caret, or had it last. */
  current(): Place {
    const places = this.places();
    const holders = [document.activeElement, this.last?.field].map((node) =>
      node?.closest('.ce-block'),
    );
    const [found = places.at(-1)] = holders.flatMap(
      (holder) => places.find(({ field }) => holder?.contains(field)) ?? [],
    );
    if (!found) throw new Error('Editor.js always keeps one block');
    return found;
  }

  /** The blocks that a command applies to. */
  targets(): Place[] {
    const selected = this.selected();
    return selected.length > 0 ? selected : [this.current()];
  }

  splice(index: number, count: number, added: Block[]): void {
    const { blocks } = this.editor;
    const isEmptied = added.length === 0 && count === blocks.getBlocksCount();
    const [first, ...rest] = isEmptied ? [paragraph()] : added;
    const replaced = first && count > 0 ? 1 : 0;
    for (let left = count; left > replaced; left--) blocks.delete(index + left - 1);
    if (first) blocks.insert(first.type, first.data, {}, index, true, replaced === 1);
    if (rest.length > 0) blocks.insertMany(rest, index + 1);
  }

  /** Changes only the blocks that differ, so that the others keep their scroll and images. */
  replaceAll(wanted: Block[]): void {
    const now = this.read();
    const isSame = (a?: Block, b?: Block): boolean => JSON.stringify(a) === JSON.stringify(b);
    const shorter = Math.min(now.length, wanted.length);
    let start = 0;
    while (start < shorter && isSame(now[start], wanted[start])) start++;
    let end = 0;
    while (start + end < shorter && isSame(now.at(-1 - end), wanted.at(-1 - end))) end++;
    this.splice(start, now.length - start - end, wanted.slice(start, wanted.length - end));
  }

  focus(index: number, where: 'start' | 'end' | number): void {
    const places = this.places();
    const place = places[index] ?? places.at(-1);
    if (!place) return;
    place.field.focus();
    this.editor.caret.setToBlock(place.index, where === 'start' ? 'start' : 'end');
    if (typeof where === 'number') setCaretOffset(place.field, where);
  }

  caret(): Caret {
    const { index, field } = this.current();
    return { index, offset: caretOffset(field) };
  }

  hasFocus(): boolean {
    return document.activeElement === this.current().field;
  }

  rememberSelection(): void {
    if (!this.hasFocus()) return;
    this.last = { field: this.current().field, range: currentRange()?.cloneRange() };
  }

  /** Back to where the writer was, after a visit to the toolbar or the page. */
  restoreSelection(): void {
    if (this.hasFocus() || this.selected().length > 0) return;
    const { index, field } = this.current();
    const last = this.last;
    if (last?.field !== field) this.focus(index, 'end');
    else {
      field.focus();
      if (last.range && field.isContentEditable) select(last.range);
    }
  }

  /** Editor.js follows the mouse from block to block, but not the Tab key. */
  announceCurrent(): void {
    const { index, field } = this.current();
    if (!this.hasFocus() || this.editor.blocks.getCurrentBlockIndex() === index) return;
    const offset = caretOffset(field);
    const range = currentRange()?.cloneRange();
    this.focus(index, offset);
    if (range && field.isContentEditable) select(range);
  }
}
