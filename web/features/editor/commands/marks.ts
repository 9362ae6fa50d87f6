import { linkAddress } from '@common/html/addresses';
import type { BlockList } from '../session/block-list';
import {
  aroundCaret,
  browserCommand,
  currentRange,
  keepingSelection,
  placeCaret,
  selectContents,
} from '../session/caret';
import { CARET_HOLDER, create } from '../tools/parts';
import { insertInline } from './insert';

/** Runs on the selected text, or on all the text of each selected block. */
function onSelection(list: BlockList, apply: () => void): void {
  const selected = list.selected();
  if (selected.length === 0 && list.current().field.isContentEditable) apply();
  for (const { index, field } of selected.filter((place) => place.field.isContentEditable)) {
    list.focus(index, 'start');
    selectContents(field);
    apply();
  }
}

export function toggleMark(list: BlockList, mark: 'bold' | 'italic'): void {
  onSelection(list, () => browserCommand(mark));
}

function unwrap(mark: Element): void {
  keepingSelection(() => mark.replaceWith(...mark.childNodes));
}

/** Browsers keep the caret inside a mark that ends the text, unless it has something to stand on. */
function stepOutOf(mark: Element): void {
  const holder = new Text(CARET_HOLDER);
  mark.after(holder);
  placeCaret(holder, 1);
}

function toggleCodeAtCaret(): void {
  const range = currentRange();
  const code = aroundCaret('code');
  if (!range || aroundCaret('pre')) return;
  if (code) {
    const rest = range.cloneRange();
    rest.setEndAfter(code);
    if (range.collapsed && rest.toString() === '') stepOutOf(code);
    else unwrap(code);
    return;
  }
  // Code that reached across items or cells would pull their text together.
  if (range.cloneContents().querySelector('li, td, th, p, div')) return;
  const text = new Text(range.toString() || CARET_HOLDER);
  insertInline(create('code', {}, text));
  getSelection()?.setBaseAndExtent(text, text.data === CARET_HOLDER ? 1 : 0, text, text.length);
}

export function toggleInlineCode(list: BlockList): void {
  onSelection(list, toggleCodeAtCaret);
}

/** Links the selection, or writes the address as a link. An empty address removes the link. */
export function setLink(list: BlockList, typed: string): void {
  const href = linkAddress(typed);
  onSelection(list, () => {
    const link = aroundCaret('a');
    if (href === null) {
      if (link) unwrap(link);
    } else if (link) link.setAttribute('href', href);
    else if (currentRange()?.collapsed) {
      const added = create('a', { href }, typed.trim());
      insertInline(added);
      stepOutOf(added);
    } else {
      browserCommand('createLink', href);
      getSelection()?.collapseToEnd();
    }
  });
}

/** The address of the link at the caret, or ''. */
export function linkAtCaret(): string {
  return aroundCaret('a')?.getAttribute('href') ?? '';
}
