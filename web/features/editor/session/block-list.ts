import type EditorJS from '@editorjs/editorjs';
import { paragraph, type Block } from '../blocks/block';
import { readBlock, type DrawnBlock } from '../tools/tools';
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

  // Editor.js builds a new object each time it is asked for a block, which is slow in a long text.
  private readonly known = new WeakMap<Element, DrawnBlock>();

  constructor(
    private readonly editor: EditorJS,
    private readonly holder: HTMLElement,
  ) {}

  private wrappers(): HTMLElement[] {
    return [...this.holder.querySelectorAll<HTMLElement>('.ce-block')];
  }

  private describe(wrapper: HTMLElement): DrawnBlock {
    const description = this.known.get(wrapper) ?? {
      type: this.editor.blocks.getBlockByElement(wrapper)?.name as Block['type'],
      root: wrapper.querySelector<HTMLElement>('.ce-block__content > *') ?? wrapper,
    };
    this.known.set(wrapper, description);
    return description;
  }

  private placeOf(wrapper: HTMLElement, index: number): Place {
    const { type, root } = this.describe(wrapper);
    return { index, type, field: wrapper.querySelector(FIELD) ?? root };
  }

  read(): Block[] {
    return this.wrappers().map((wrapper) => readBlock(this.describe(wrapper)));
  }

  places(): Place[] {
    return this.wrappers().map((wrapper, index) => this.placeOf(wrapper, index));
  }

  /** Whole blocks selected by dragging across them, with Shift and an arrow, or with Ctrl+A twice. */
  selected(): Place[] {
    return this.wrappers().flatMap((wrapper, index) =>
      wrapper.classList.contains('ce-block--selected') ? this.placeOf(wrapper, index) : [],
    );
  }

  /** The block that has the caret, or had it last; else the last block. */
  current(): Place {
    const wrappers = this.wrappers();
    const inside = [document.activeElement, this.last?.field].find(
      (node) => node && this.holder.contains(node),
    );
    const wrapper = inside?.closest<HTMLElement>('.ce-block') ?? wrappers.at(-1);
    if (!wrapper) throw new Error('Editor.js always keeps one block');
    return this.placeOf(wrapper, wrappers.indexOf(wrapper));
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
